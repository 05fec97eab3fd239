<?xml version="1.0" encoding="UTF-8"?>
<SAMPLE>
<TEXT><![CDATA[CT chest for Orla Voss on 3 May 2021.
A nodule of <5 mm is unchanged.
Reported by Dr Renée Okafor.]]></TEXT>
<TAGS>
<NAME spans="13~22" text="Orla Voss" id="N0"/>
<DATE spans="26~36" text="3 May 2021" id="D1"/>
<NAME spans="85~97" text="Renée Okafor" id="N2"/>
</TAGS>
<META/>
</SAMPLE>
