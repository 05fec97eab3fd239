<?xml version="1.0" encoding="UTF-8"?>
<SAMPLE>
<TEXT><![CDATA[MRI of the head & neck at Larkfield Infirmary.
Tomas Quill was last seen on 12/01/2020.]]></TEXT>
<TAGS>
<HOSPITAL spans="26~45" text="Larkfield Infirmary" id="H0"/>
<NAME spans="47~58" text="Tomas Quill" id="N1"/>
<DATE spans="76~86" text="12/01/2020" id="D2"/>
</TAGS>
<META/>
</SAMPLE>
