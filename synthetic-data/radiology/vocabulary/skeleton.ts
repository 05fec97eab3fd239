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
    a {s} choroidal fissure cyst; cerebellar tonsillar ectopia without Chiari malformation; a pericallosal lipoma; a Rathke cleft cyst`,
  ),
  sinuses: organ(
    "Sinuses",
    0.5,
    "[the [visualized |imaged |]paranasal sinuses and [mastoid air cells|mastoids] are [clear|well aerated|normally aerated]|[clear|aerated] sinuses and mastoids]",
    `{grade} [ethmoid|maxillary and ethmoid] mucosal thickening; a {s} maxillary [mucous |]retention cyst; a small {s} mastoid effusion;
    {s}ward deviation of the nasal septum; a {s} concha bullosa; frothy sphenoid secretions; a {mm} mm frontal sinus osteoma;
    a Tornwaldt cyst of the nasopharynx; changes of antrostomy and turbinectomy; sinonasal polyposis; a hypoplastic {s} frontal sinus`,
  ),
  orbits: organ(
    "Orbits",
    0.35,
    "the [orbits|globes and orbits|orbital contents] are {normal}",
    `bilateral [lens replacements|cataract surgery|pseudophakia]; a {s} intraocular lens implant; hyperostosis frontalis interna; a {s} scleral buckle;
    a {s} posterior staphyloma; an old {s} lamina papyracea fracture; {grade} {s} temporomandibular arthrosis; a {mm} mm pilar cyst of the scalp`,
  ),
  cervical: organ(
    "Discs",
    0.9,
    "the disc spaces are [preserved|maintained]",
    `a disc osteophyte complex at {cervical} with {grade} canal [narrowing|stenosis]; uncovertebral [spurring|hypertrophy] at {cervical} with {grade} {s} foraminal narrowing;
    anterior discectomy and fusion at {cervical}; ossification of the posterior longitudinal ligament at {cervical}; Klippel-Feil fusion of {cervical}; {grade} atlantoaxial arthrosis`,
  ),
  thoracic: organ(
    "Discs",
    0.7,
    "the disc spaces are [preserved|maintained]",
    `{grade} multilevel disc [desiccation|degeneration]; a Schmorl node at {thoracic}; a [benign|typical] hemangioma in {thoracic};
    a shallow {s} paracentral protrusion below {thoracic}; costovertebral arthrosis; a {s} perineural cyst at {thoracic}; endplate irregularity of old Scheuermann disease`,
  ),
  lumbar: organ(
    "Discs",
    0.85,
    "the [intervertebral |]disc [spaces|heights] are [preserved|maintained]",
    `{grade} [degenerative disc disease|disc space narrowing|loss of disc height][, greatest| most marked|] at {lumbar};
    {grade} [facet arthropathy|facet hypertrophy] at {lumbar}; grade 1 [anterolisthesis|spondylolisthesis] at {lumbar}; {mm} mm of retrolisthesis at {lumbar};
    {grade} lumbar levoscoliosis; laminectomy and pedicle screw fusion at {lumbar}; chronic L5 [pars defects|spondylolysis];
    a transitional lumbosacral vertebra; interspinous sclerosis of Baastrup disease; a limbus vertebra; spina bifida occulta`,
  ),
  canal: organ(
    "Discs",
    0.85,
    "no [significant |high-grade |][canal|spinal canal] or [neural |]foraminal [stenosis|narrowing]",
    `a [broad-based|diffuse|circumferential] disc bulge at {lumbar} [with|causing] {grade} [canal|central] stenosis;
    a {s} subarticular protrusion at {lumbar} [abutting|contacting] the traversing nerve root; ligamentum flavum [thickening|infolding] at {lumbar};
    an annular fissure at {lumbar}; Modic type 2 endplate change at {lumbar}; sacral Tarlov cysts; a {mm} mm {s} synovial cyst at {lumbar};
    epidural lipomatosis; a {s} foraminal extrusion at {lumbar}; a fatty filum terminale`,
  ),
  hip: organ(
    "Joints",
    0.75,
    "the [joint space is|articular surfaces are] [preserved|maintained]",
    `{grade} [osteoarthritis|degenerative change] [of the hip|with superolateral narrowing|with acetabular spurring]; enthesopathy of the greater trochanter;
    {grade} sacroiliac arthrosis; a cam deformity of the femoral neck; an os acetabuli; sclerosis of the pubic symphysis;
    a {mm} mm bone island in the ischium; trabecular coarsening of Paget disease; heterotopic ossification near the abductors`,
  ),
  shoulder: organ(
    "Joints",
    0.75,
    "the glenohumeral joint is [preserved|congruent|{normal}]",
    `{grade} glenohumeral [osteoarthritis|arthrosis]; calcific [tendinitis|tendinopathy] of the supraspinatus; a high-riding humeral head suggesting rotator cuff tear;
    a subacromial [spur|enthesophyte]; suture anchors in the greater tuberosity; an old Hill-Sachs deformity; an os acromiale; a healed Bankart lesion of the glenoid`,
  ),
  knee: organ(
    "Joints",
    0.8,
    "the joint spaces are [preserved|maintained]",
    `{grade} [medial compartment|tricompartmental] osteoarthritis; {grade} patellofemoral [arthrosis|narrowing]; meniscal chondrocalcinosis;
    a quadriceps enthesophyte; a well-seated total knee arthroplasty; a fabella; a bipartite patella; a Pellegrini-Stieda lesion;
    tibial tubercle fragmentation of old Osgood-Schlatter disease; a {cm} cm distal femoral enchondroma; tunnels from cruciate ligament reconstruction`,
  ),
  wrist: organ(
    "Joints",
    0.7,
    "the carpal [rows are aligned|joint spaces are preserved]",
    `{grade} [first carpometacarpal|basal joint] osteoarthritis; {grade} triscaphe arthrosis; an old ununited ulnar styloid fracture; a healed Colles fracture;
    negative ulnar variance; calcification of the triangular fibrocartilage; scapholunate widening; a lunotriquetral coalition; a cyst of the capitate; Heberden nodes`,
  ),
  ankle: organ(
    "Joints",
    0.7,
    "the [ankle mortise is congruent|talar dome is smooth]",
    `a plantar calcaneal [spur|enthesophyte]; an Achilles enthesophyte; {grade} tibiotalar arthrosis; an os trigonum; an accessory navicular; pes planus;
    a healed lateral malleolar fracture with fibular plate; a Haglund deformity; an os peroneum beside the cuboid; an old avulsion of the fifth metatarsal`,
  ),
  breast: organ(
    "Findings",
    0.7,
    "",
    `[scattered|a few] benign[-appearing|] calcifications [bilaterally|in both breasts]; [bilateral |]vascular calcifications; a biopsy [clip|marker] in the {s} breast;
    a {mm} mm intramammary lymph node in the {s} breast; a [coarsely calcified|degenerating|involuting] fibroadenoma in the {s} breast; a {mm} mm {s} oil cyst;
    rodlike secretory calcifications; intact retropectoral saline implants; scarring from reduction mammoplasty; dermal calcifications; {s} retroareolar duct ectasia`,
  ),
};
