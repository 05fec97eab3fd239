<?xml version="1.0" encoding="UTF-8"?>
<annotations textSource="mri-2.txt">
  <annotation>
    <mention id="EHOST_Instance_0"/>
    <annotator id="eHOST_2010">sample</annotator>
    <span start="26" end="45"/>
    <spannedText>Larkfield Infirmary</spannedText>
  </annotation>
  <classMention id="EHOST_Instance_0">
    <mentionClass id="HOSPITAL">Larkfield Infirmary</mentionClass>
  </classMention>
  <annotation>
    <mention id="EHOST_Instance_1"/>
    <annotator id="eHOST_2010">sample</annotator>
    <span start="47" end="58"/>
    <spannedText>Tomas Quill</spannedText>
  </annotation>
  <classMention id="EHOST_Instance_1">
    <mentionClass id="NAME">Tomas Quill</mentionClass>
  </classMention>
  <annotation>
    <mention id="EHOST_Instance_2"/>
    <annotator id="eHOST_2010">sample</annotator>
    <span start="76" end="86"/>
    <spannedText>12/01/2020</spannedText>
  </annotation>
  <classMention id="EHOST_Instance_2">
    <mentionClass id="DATE">12/01/2020</mentionClass>
  </classMention>
</annotations>
