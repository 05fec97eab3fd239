<?xml version="1.0" encoding="UTF-8"?>
<deIdi2b2>
<TEXT><![CDATA[CT chest for Orla Voss on 3 May 2021.
A nodule of <5 mm is unchanged.
Reported by Dr Renée Okafor.]]></TEXT>
<TAGS>
<NAME id="P0" start="13" end="22" text="Orla Voss" TYPE="NAME" comment=""/>
<DATE id="P1" start="26" end="36" text="3 May 2021" TYPE="DATE" comment=""/>
<NAME id="P2" start="85" end="97" text="Renée Okafor" TYPE="NAME" comment=""/>
</TAGS>
</deIdi2b2>
