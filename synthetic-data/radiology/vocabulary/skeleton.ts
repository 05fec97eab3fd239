import { organ } from "./organ.ts";

/** The brain, spine, joints and breasts. */
export const SKELETON = {
  brain: organ(
    "Parenchyma",
    0.7,
    "",
    `{grade} [chronic |][microvascular|small vessel] ischemic [change|disease][| in the periventricular white matter| of the supratentorial white matter];
    {grade} [generalized|diffuse|age-related] [volume loss|cerebral atrophy|involutional change]; [an old|a chronic|a remote] lacunar infarct in the {s} [basal ganglia|lentiform nucleus];
    {grade} leukoaraiosis; [prominent|dilated] [perivascular|Virchow-Robin] spaces; a partially empty sella; {s} frontal encephalomalacia and gliosis;
    a {mm} mm pineal cyst; a {cm} cm arachnoid cyst of the {s} middle cranial fossa; a mega cisterna magna; a cavum septum pellucidum;
    mineralization of the globus pallidus; ossification of the falx; choroid plexus xanthogranulomas;
    a {s} choroidal fissure cyst; cerebellar tonsillar ectopia without Chiari malformation; a pericallosal lipoma; a Rathke cleft cyst;
    scattered nonspecific subcortical white matter foci; a {s} cerebellar lacune; an old {s} thalamic lacune; pontine
    microangiopathy; an etat crible appearance; a {s} developmental venous anomaly; a cavum vergae; a cavum velum
    interpositum; {s} hippocampal sulcal remnant cysts; {s} mesial temporal sclerosis; vermian atrophy; biparietal
    sulcal widening; frontotemporal atrophy; ex vacuo dilatation of the {s} occipital horn; a {s} porencephalic cyst;
    a {s} neuroglial cyst; wallerian degeneration of the {s} corticospinal tract; an old {s} watershed infarct; {s}
    orbitofrontal posttraumatic gliosis; dentate nucleus mineralization; habenular and pineal calcification; tentorial
    calcification; petroclinoid ligament ossification; vertebrobasilar dolichoectasia; carotid siphon atherosclerosis;
    prominent arachnoid granulations; a {s} connatal cyst; coarctation of the {s} frontal horn; subependymal nodular
    heterotopia; {s} perisylvian polymicrogyria; a retrocerebellar cyst; a quadrigeminal plate lipoma; colpocephaly;
    thinning of the splenium; a {s} frontal ventriculostomy tract; an old {s} pterional craniotomy; a {s} parietal
    burr hole; {s} temporal ulegyria; a Blake pouch remnant; platybasia; basilar invagination; periatrial capping; a
    {s} sublenticular cyst; an ecchordosis physaliphora; a pars intermedia cyst; a hypoplastic {s} transverse sinus;
    widened sylvian fissures; prominent cerebellar folia`,
  ),
  cerebralVessels: organ(
    "Vessels",
    0.55,
    "[the [major|principal] [intracranial |arterial |]flow voids[| at the skull base| of the circle of Willis] are [preserved|maintained]|the dural venous sinuses [are patent|enhance normally]]",
    `a dominant {s} vertebral artery; a fetal {s} posterior cerebral artery; a hypoplastic {s} A1 segment; a fenestrated basilar artery;
    a {s} posterior communicating infundibulum; a persistent {s} trigeminal artery; a {s} AICA loop; a pontine capillary telangiectasia;
    a {s} vertebral artery ending in PICA; a fusiform basilar trunk; !a 3 mm {s} paraophthalmic aneurysm; !a 3 mm {s} supraclinoid aneurysm;
    a prominent {s} vein of Labbe; a prominent {s} vein of Trolard; a {s} sigmoid sinus diverticulum; a persistent falcine sinus;
    a high torcular bifurcation; enlarged {s} emissary veins; a {s} hypoglossal artery; an artery of Percheron; a duplicated {s} MCA;
    medialized cavernous carotids; {s} neurovascular contact at the trigeminal root; a capacious {s} sphenoparietal sinus`,
  ),
  skullBase: organ(
    "Skull",
    0.4,
    "",
    `a calvarial hemangioma; a {s} parietal osteoma; {s} sphenoid wing fibrous dysplasia; wormian bones in the lambdoid suture;
    dolichocephaly; brachycephaly; {s} plagiocephaly; bathrocephaly; enlarged parietal foramina; a {s} petrous cholesterol granuloma;
    a {s} exostosis of the ear canal; a {s} cranioplasty; a fossa navicularis; a pneumatized {s} clinoid; a patulous {s} Meckel cave;
    atlanto-occipital assimilation; {s} condylar flattening; {s} pterygoid atrophy; dental amalgam artifact; a {s} unerupted molar;
    a dentigerous {s} maxillary cyst; a nasopalatine duct cyst; {s} auricular calcification; a deformity of the nasal bones;
    pacchionian pits; a thickened diploe; {s} temporalis thinning; a {s} preauricular lymph node; a shallow, J-shaped sella`,
  ),
  sinuses: organ(
    "Sinuses",
    0.5,
    "[the [visualized |imaged |]paranasal sinuses and [mastoid air cells|mastoids] are [clear|well aerated|normally aerated]|[clear|aerated] sinuses and mastoids]",
    `{grade} [ethmoid|maxillary and ethmoid] mucosal thickening; a {s} maxillary [mucous |]retention cyst; a small {s} mastoid effusion;
    {s}ward deviation of the nasal septum; a {s} concha bullosa; frothy sphenoid secretions; a {mm} mm frontal sinus osteoma;
    a Tornwaldt cyst of the nasopharynx; changes of antrostomy and turbinectomy; sinonasal polyposis; a hypoplastic {s} frontal sinus;
    {s} Haller cells; an Onodi cell; a {s} septal spur; a paradoxical {s} middle turbinate; inferior turbinate
    hypertrophy; {s} ostiomeatal narrowing; mucoperiosteal thickening of the {s} antrum; a {s} antrochoanal polyp; a
    {s} frontoethmoidal mucocele; changes of uncinectomy and ethmoidectomy; a {s} Caldwell-Luc defect; a {s} canal
    wall down mastoidectomy; a sclerotic, underpneumatized {s} mastoid; trapped fluid in the {s} petrous apex;
    arrested sphenoid pneumatization; a nasal septal perforation; adenoidal hypertrophy; {s} odontogenic sinusitis; an
    atelectatic {s} maxillary sinus; a {s} maxillary mycetoma; prominent agger nasi cells; a pneumatized crista galli;
    a high-riding {s} jugular bulb; a {s} rhinolith`,
  ),
  orbits: organ(
    "Orbits",
    0.35,
    "the [orbits|globes and orbits|orbital contents] are {normal}",
    `bilateral [lens replacements|cataract surgery|pseudophakia]; a {s} intraocular lens implant; hyperostosis frontalis interna; a {s} scleral buckle;
    a {s} posterior staphyloma; an old {s} lamina papyracea fracture; {grade} {s} temporomandibular arthrosis; a {mm} mm pilar cyst of the scalp;
    senile scleral plaques; {s} optic disc drusen; {s} trochlear calcification; {s} phthisis bulbi; a {s} ocular
    prosthesis; {s} aphakia; a {s} coloboma; a {s} glaucoma drainage implant; intravitreal silicone on the {s}; axial
    elongation of the globes; mild proptosis; {s} enophthalmos; a {s} eyelid weight; a repaired {s} orbital floor
    blowout; an old {s} zygomatic fracture; tortuous optic nerve sheaths; {s} lacrimal gland prolapse; a {s}
    dacryocystocele; a persistent metopic suture; a {s} subgaleal lipoma; trichilemmal scalp cysts; diploic venous
    lakes; biparietal thinning; an occipital protuberance spur`,
  ),
  cervical: organ(
    "Discs",
    0.9,
    "the disc spaces are [preserved|maintained]",
    `a disc osteophyte complex at {cervical} with {grade} canal [narrowing|stenosis]; uncovertebral [spurring|hypertrophy] at {cervical} with {grade} {s} foraminal narrowing;
    anterior discectomy and fusion at {cervical}; ossification of the posterior longitudinal ligament at {cervical}; Klippel-Feil fusion of {cervical}; {grade} atlantoaxial arthrosis;
    reversal of the cervical lordosis; an os odontoideum; retrodental pannus; a ponticulus posticus; a disc
    arthroplasty at {cervical}; laminoplasty at {cervical}; facet ankylosis at {cervical}`,
  ),
  thoracic: organ(
    "Discs",
    0.7,
    "the disc spaces are [preserved|maintained]",
    `{grade} multilevel disc [desiccation|degeneration]; a Schmorl node at {thoracic}; a [benign|typical] hemangioma in {thoracic};
    a shallow {s} paracentral protrusion below {thoracic}; costovertebral arthrosis; a {s} perineural cyst at {thoracic}; endplate irregularity of old Scheuermann disease;
    costotransverse arthrosis; a calcified herniation below {thoracic}; ossified ligamenta flava; focal fatty marrow
    in {thoracic}; a dorsal arachnoid web; hydromyelia`,
  ),
  lumbar: organ(
    "Discs",
    0.85,
    "the [intervertebral |]disc [spaces|heights] are [preserved|maintained]",
    `{grade} [degenerative disc disease|disc space narrowing|loss of disc height][, greatest| most marked|] at {lumbar};
    {grade} [facet arthropathy|facet hypertrophy] at {lumbar}; grade 1 [anterolisthesis|spondylolisthesis] at {lumbar}; {mm} mm of retrolisthesis at {lumbar};
    {grade} lumbar levoscoliosis; laminectomy and pedicle screw fusion at {lumbar}; chronic L5 [pars defects|spondylolysis];
    a transitional lumbosacral vertebra; interspinous sclerosis of Baastrup disease; a limbus vertebra; spina bifida occulta;
    a sacralized L5 with Bertolotti pseudoarticulation; a lumbarized S1; vacuum disc phenomenon at {lumbar};
    laterolisthesis at {lumbar}; hyperlordosis; flatback alignment; congenitally short pedicles; an interbody cage at
    {lumbar}; a {s} hemilaminotomy at {lumbar}; an interspinous spacer at {lumbar}; discogenic sclerosis at {lumbar};
    traction spurs at {lumbar}; zygapophyseal arthrosis at {lumbar}; an unfused ring apophysis; facet tropism at
    {lumbar}; osteitis condensans ilii; posterolateral autograft at {lumbar}`,
  ),
  canal: organ(
    "Discs",
    0.85,
    "no [significant |high-grade |][canal|spinal canal] or [neural |]foraminal [stenosis|narrowing]",
    `a [broad-based|diffuse|circumferential] disc bulge at {lumbar} [with|causing] {grade} [canal|central] stenosis;
    a {s} subarticular protrusion at {lumbar} [abutting|contacting] the traversing nerve root; ligamentum flavum [thickening|infolding] at {lumbar};
    an annular fissure at {lumbar}; Modic type 2 endplate change at {lumbar}; sacral Tarlov cysts; a {mm} mm {s} synovial cyst at {lumbar};
    epidural lipomatosis; a {s} foraminal extrusion at {lumbar}; a fatty filum terminale;
    a sequestered disc fragment at {lumbar}; a conjoined {s} nerve root; a trefoil canal at {lumbar}; postsurgical
    epidural fibrosis at {lumbar}; dural ectasia; {s} lateral recess effacement at {lumbar}; an extraforaminal
    herniation at {lumbar}; a small pseudomeningocele at {lumbar}; redundant cauda equina roots`,
  ),
  hip: organ(
    "Joints",
    0.75,
    "the [joint space is|articular surfaces are] [preserved|maintained]",
    `{grade} [osteoarthritis|degenerative change] [of the hip|with superolateral narrowing|with acetabular spurring]; enthesopathy of the greater trochanter;
    {grade} sacroiliac arthrosis; a cam deformity of the femoral neck; an os acetabuli; sclerosis of the pubic symphysis;
    a {mm} mm bone island in the ischium; trabecular coarsening of Paget disease; heterotopic ossification near the abductors;
    coxa [profunda|vara|valga|magna]; protrusio acetabuli; a synovial herniation pit; subchondral geodes; labral
    ossification; pincer overcoverage; hamstring enthesophytes; osteopoikilosis`,
  ),
  shoulder: organ(
    "Joints",
    0.75,
    "the glenohumeral joint is [preserved|congruent|{normal}]",
    `{grade} glenohumeral [osteoarthritis|arthrosis]; calcific [tendinitis|tendinopathy] of the supraspinatus; a high-riding humeral head suggesting rotator cuff tear;
    a subacromial [spur|enthesophyte]; suture anchors in the greater tuberosity; an old Hill-Sachs deformity; an os acromiale; a healed Bankart lesion of the glenoid;
    a hooked, downsloping acromion; glenoid retroversion; a Buford-type glenoid notch; distal clavicular osteolysis; a
    biceps tenodesis button; subcortical tuberosity cysts`,
  ),
  knee: organ(
    "Joints",
    0.8,
    "the joint spaces are [preserved|maintained]",
    `{grade} [medial compartment|tricompartmental] osteoarthritis; {grade} patellofemoral [arthrosis|narrowing]; meniscal chondrocalcinosis;
    a quadriceps enthesophyte; a well-seated total knee arthroplasty; a fabella; a bipartite patella; a Pellegrini-Stieda lesion;
    tibial tubercle fragmentation of old Osgood-Schlatter disease; a {cm} cm distal femoral enchondroma; tunnels from cruciate ligament reconstruction;
    a suprapatellar effusion; patella [alta|baja]; genu [varum|valgum]; peaked tibial spines; a cyamella; a
    nonossifying fibroma; trochlear dysplasia; healed osteochondritis dissecans`,
  ),
  wrist: organ(
    "Joints",
    0.7,
    "the carpal [rows are aligned|joint spaces are preserved]",
    `{grade} [first carpometacarpal|basal joint] osteoarthritis; {grade} triscaphe arthrosis; an old ununited ulnar styloid fracture; a healed Colles fracture;
    negative ulnar variance; calcification of the triangular fibrocartilage; scapholunate widening; a lunotriquetral coalition; a cyst of the capitate; Heberden nodes;
    lunate sclerosis of Kienbock disease; a carpal boss; a Madelung deformity; pisotriquetral arthrosis; a volar
    locking plate; changes of trapeziectomy; Bouchard nodes`,
  ),
  ankle: organ(
    "Joints",
    0.7,
    "the [ankle mortise is congruent|talar dome is smooth]",
    `a plantar calcaneal [spur|enthesophyte]; an Achilles enthesophyte; {grade} tibiotalar arthrosis; an os trigonum; an accessory navicular; pes planus;
    a healed lateral malleolar fracture with fibular plate; a Haglund deformity; an os peroneum beside the cuboid; an old avulsion of the fifth metatarsal;
    pes cavus; a talar beak; a calcaneonavicular coalition; an os subfibulare; syndesmotic ossification; a Stieda
    process; midfoot arthrosis`,
  ),
  breast: organ(
    "Findings",
    0.7,
    "",
    `[scattered|a few] benign[-appearing|] calcifications [bilaterally|in both breasts]; [bilateral |]vascular calcifications; a biopsy [clip|marker] in the {s} breast;
    a {mm} mm intramammary lymph node in the {s} breast; a [coarsely calcified|degenerating|involuting] fibroadenoma in the {s} breast; a {mm} mm {s} oil cyst;
    rodlike secretory calcifications; intact retropectoral saline implants; scarring from reduction mammoplasty; dermal calcifications; {s} retroareolar duct ectasia;
    calcified fat necrosis on the {s}; layering milk of calcium; a {s} fibroadenolipoma; accessory {s} axillary
    tissue; a {s} mole marker; mastopexy scars; sutural calcifications; a {s} galactocele`,
  ),
};
