<?xml version="1.0" encoding="UTF-8"?>
<annotations textSource="ct-1.txt">
  <annotation>
    <mention id="EHOST_Instance_0"/>
    <annotator id="eHOST_2010">sample</annotator>
    <span start="13" end="22"/>
    <spannedText>Orla Voss</spannedText>
  </annotation>
  <classMention id="EHOST_Instance_0">
    <mentionClass id="NAME">Orla Voss</mentionClass>
  </classMention>
  <annotation>
    <mention id="EHOST_Instance_1"/>
    <annotator id="eHOST_2010">sample</annotator>
    <span start="26" end="36"/>
    <spannedText>3 May 2021</spannedText>
  </annotation>
  <classMention id="EHOST_Instance_1">
    <mentionClass id="DATE">3 May 2021</mentionClass>
  </classMention>
  <annotation>
    <mention id="EHOST_Instance_2"/>
    <annotator id="eHOST_2010">sample</annotator>
    <span start="85" end="97"/>
    <spannedText>Renée Okafor</spannedText>
  </annotation>
  <classMention id="EHOST_Instance_2">
    <mentionClass id="NAME">Renée Okafor</mentionClass>
  </classMention>
</annotations>
