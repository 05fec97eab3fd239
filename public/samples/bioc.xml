<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE collection SYSTEM "BioC.dtd">
<collection>
  <source>Spanbook sample</source>
  <date/>
  <key/>
  <document>
    <id>ct-1</id>
    <passage>
      <offset>0</offset>
      <text>CT chest for Orla Voss on 3 May 2021.</text>
      <annotation id="0">
        <infon key="type">NAME</infon>
        <location offset="13" length="9"/>
        <text>Orla Voss</text>
      </annotation>
      <annotation id="1">
        <infon key="type">DATE</infon>
        <location offset="26" length="10"/>
        <text>3 May 2021</text>
      </annotation>
    </passage>
    <passage>
      <offset>38</offset>
      <text>A nodule of &lt;5 mm is unchanged.</text>
    </passage>
    <passage>
      <offset>70</offset>
      <text>Reported by Dr Renée Okafor.</text>
      <annotation id="2">
        <infon key="type">NAME</infon>
        <location offset="85" length="12"/>
        <text>Renée Okafor</text>
      </annotation>
    </passage>
  </document>
  <document>
    <id>mri-2</id>
    <passage>
      <offset>0</offset>
      <text>MRI of the head &amp; neck at Larkfield Infirmary.</text>
      <annotation id="0">
        <infon key="type">HOSPITAL</infon>
        <location offset="26" length="19"/>
        <text>Larkfield Infirmary</text>
      </annotation>
    </passage>
    <passage>
      <offset>47</offset>
      <text>Tomas Quill was last seen on 12/01/2020.</text>
      <annotation id="1">
        <infon key="type">NAME</infon>
        <location offset="47" length="11"/>
        <text>Tomas Quill</text>
      </annotation>
      <annotation id="2">
        <infon key="type">DATE</infon>
        <location offset="76" length="10"/>
        <text>12/01/2020</text>
      </annotation>
    </passage>
  </document>
</collection>
