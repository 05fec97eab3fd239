<ROOT>
<RECORD ID="ct-1">
<TEXT>CT chest for <PHI TYPE="NAME">Orla Voss</PHI> on <PHI TYPE="DATE">3 May 2021</PHI>.
A nodule of &lt;5 mm is unchanged.
Reported by Dr <PHI TYPE="NAME">Renée Okafor</PHI>.</TEXT>
</RECORD>
<RECORD ID="mri-2">
<TEXT>MRI of the head &amp; neck at <PHI TYPE="HOSPITAL">Larkfield Infirmary</PHI>.
<PHI TYPE="NAME">Tomas Quill</PHI> was last seen on <PHI TYPE="DATE">12/01/2020</PHI>.</TEXT>
</RECORD>
</ROOT>
