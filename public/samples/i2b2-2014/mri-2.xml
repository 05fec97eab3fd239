<?xml version="1.0" encoding="UTF-8"?>
<deIdi2b2>
<TEXT><![CDATA[MRI of the head & neck at Larkfield Infirmary.
Tomas Quill was last seen on 12/01/2020.]]></TEXT>
<TAGS>
<LOCATION id="P0" start="26" end="45" text="Larkfield Infirmary" TYPE="HOSPITAL" comment=""/>
<NAME id="P1" start="47" end="58" text="Tomas Quill" TYPE="NAME" comment=""/>
<DATE id="P2" start="76" end="86" text="12/01/2020" TYPE="DATE" comment=""/>
</TAGS>
</deIdi2b2>
