import { organ } from "./organ.ts";

export const ABDOMEN = {
  liver: organ(
    "Liver",
    0.4,
    "[the liver is [{normal}|normal in size and contour|homogeneous][| without [focal|suspicious] lesion]|no [focal|suspicious] [hepatic|liver] [lesion|mass]]",
    `{grade} [hepatic steatosis|fatty infiltration of the liver]; a {mm} mm [simple |]cyst in the {s} [hepatic lobe|lobe of the liver];
    a {cm} cm {s} [hepatic|liver] hemangioma; focal fat [along|near] the falciform ligament; [punctate|scattered] calcified hepatic granulomas;
    {grade} hepatomegaly; a Riedel lobe; !a nodular liver contour suggesting cirrhosis; [tiny|scattered] biliary hamartomas;
    a {cm} cm focus of focal nodular hyperplasia; hypertrophy of the caudate lobe;
    geographic hepatic fat deposition; pericholecystic fatty sparing; von Meyenburg complexes; a beaver-tail liver;
    diaphragmatic slips indenting the hepatic dome; a sclerosed {s} hepatic hemangioma; peribiliary cysts; a
    recanalized paraumbilical vein; a calcified echinococcal cyst; a pseudolipoma of Glisson capsule; an intrahepatic
    portosystemic shunt; atrophy of the lateral hepatic segment; a ciliated foregut cyst of the liver; a bilobed
    subcapsular hepatic cyst; widened hepatic fissures`,
  ),
  gallbladder: organ(
    "Biliary",
    0.4,
    "[the gallbladder [is {normal}|and bile ducts are {normal}|is thin-walled, without stones]|no [gallstones|cholelithiasis] or [biliary|ductal] [dilatation|dilation]]",
    `[cholecystectomy|a surgically absent gallbladder|prior cholecystectomy][| without biliary dilatation];
    [cholelithiasis|gallstones] without [cholecystitis|wall thickening|pericholecystic fluid]; [layering|dependent] gallbladder sludge;
    a {mm} mm gallbladder polyp; fundal adenomyomatosis of the gallbladder; a Phrygian cap; pneumobilia from prior sphincterotomy; a porcelain gallbladder;
    a contracted gallbladder; faceted gallstones; a solitary laminated gallstone; gallbladder cholesterolosis; a
    junctional gallbladder fold; tumefactive sludge; a hydropic gallbladder; a septate gallbladder; an intrahepatic
    gallbladder; milk-of-calcium bile; a low-inserting cystic duct; a choledochocele; gravel-like gallstones`,
  ),
  spleen: organ(
    "Spleen",
    0.3,
    "[the spleen is [{normal}|normal in size|not enlarged|homogeneous]|no splenomegaly|the spleen measures {8-11}.{0-9} cm]",
    `a {cm} cm [splenule|accessory spleen]; calcified splenic granulomas; borderline splenomegaly; a {mm} mm splenic cyst;
    a chronic wedge-shaped splenic infarct; prior splenectomy with splenosis; a {cm} cm splenic lymphangioma;
    a splenic cleft; a lobulated spleen; polysplenia; a splenic hamartoma; siderotic Gamna-Gandy bodies; a wandering
    spleen; perisplenic varices; a splenorenal shunt; a rim-calcified splenic pseudocyst; a diminutive spleen; splenic
    capsular calcification`,
  ),
  pancreas: organ(
    "Pancreas",
    0.25,
    "[the pancreas is {normal}|no pancreatic [mass|lesion] or ductal [dilatation|dilation]|no peripancreatic [fluid|inflammation]]",
    `{grade} [fatty atrophy|lipomatosis] of the pancreas; a {mm} mm cyst of the pancreatic tail, probably a side-branch IPMN;
    parenchymal calcifications of chronic pancreatitis; pancreas divisum; a {mm} mm cyst of the uncinate process; a {cm} cm pancreatic pseudocyst;
    an annular pancreas; a microcystic serous cystadenoma of the pancreas; an intrapancreatic splenule; a pancreatic
    lipoma; an ansa pancreatica; a santorinicele; dorsal pancreatic agenesis; senescent pancreatic lobulation; a
    prominent duct of Wirsung; changes of distal pancreatectomy`,
  ),
  kidneys: organ(
    "Kidneys",
    0.55,
    "[the kidneys are [{normal}|symmetric|normal in size][| without hydronephrosis]|no [hydronephrosis|collecting system dilatation] or [renal mass|nephrolithiasis|renal calculus]]",
    `a {cm} cm [simple|Bosniak I|exophytic] cyst [in|at] the {pole} of the {s} kidney; [small |]bilateral renal [cortical |]cysts;
    a {mm} mm nonobstructing {s} renal [calculus|stone]; cortical scarring [at|of] the {pole} of the {s} kidney; {s} parapelvic cysts;
    a {s} extrarenal pelvis; a {mm} mm {s} renal angiomyolipoma; a duplicated {s} collecting system;
    a {cm} cm thinly septated Bosniak II cyst of the {s} kidney; a horseshoe kidney; medullary nephrocalcinosis; a {s} calyceal diverticulum;
    a hypertrophied column of Bertin on the {s}; persistent fetal lobulation; a malrotated, ptotic {s} kidney;
    nonspecific perinephric stranding; a {s} dromedary hump; a {s} junctional parenchymal defect; a proteinaceous {s}
    renal cyst; a hemorrhagic {s} renal cyst; renal sinus lipomatosis; {s} cortical thinning; a {s} staghorn calculus;
    {s} Randall plaques; medullary sponge kidneys; a bifid {s} renal pelvis; changes of {s} partial nephrectomy; a {s}
    renal cryoablation defect; peripelvic lymphatic cysts; a {s} papillary calcification; a pelvic {s} kidney; a
    presumed {s} oncocytoma; {s} renovascular calcification; a hypoplastic {s} kidney; compensatory {s} renal
    hypertrophy`,
  ),
  adrenals: organ(
    "Adrenals",
    0.18,
    "[the adrenal[s| glands] are {normal}|no adrenal [nodule|mass|lesion]|[normal|unremarkable] adrenal glands]",
    `a {cm} cm [lipid-rich |]{s} adrenal adenoma; {grade} {s} adrenal [thickening|hyperplasia]; a {cm} cm {s} adrenal myelolipoma;
    {s} adrenal calcification from remote hemorrhage;
    adreniform {s} adrenal enlargement; a {s} adrenal pseudocyst; nodularity of the {s} adrenal limbs; a {s} adrenal
    incidentaloma`,
  ),
  bowel: organ(
    "Bowel",
    0.55,
    "[the [small and large bowel|bowel loops] are [normal in caliber|nondilated]|no bowel [obstruction|dilatation] or [wall thickening|inflammation]]",
    `[sigmoid|colonic] diverticulosis[| without diverticulitis]; [prior|changes of] appendectomy; a {cm} cm duodenal diverticulum;
    a small fat-containing [umbilical|periumbilical] hernia; a fat-containing {s} inguinal hernia; a redundant sigmoid colon;
    a rectosigmoid anastomosis; changes of Roux-en-Y gastric bypass; a Nissen fundoplication; lipomatosis of the ileocecal valve;
    {grade} mesenteric panniculitis; diastasis recti; ventral herniorrhaphy mesh; changes of right hemicolectomy; a jejunal lipoma;
    an appendicolith; a Meckel diverticulum; a {s} Spigelian hernia; a sleeve gastrectomy; Chilaiditi interposition of the colon;
    pancolonic diverticula; a periampullary diverticulum; a gastric fundal diverticulum; a mobile cecum; a misty
    mesentery; submucosal fat in the terminal ileum; a calcified epiploic appendage; a {s} Grynfeltt hernia; a {s}
    obturator hernia; an incisional hernia; a Billroth II gastrojejunostomy; an ileocolic anastomosis; a Hartmann
    pouch and colostomy; an ileostomy takedown site; intestinal nonrotation; a transient jejunal intussusception; a
    duodenal lipoma; a dolichocolon; rectal fecal loading; ingested tablets in the antrum; prominent gastric rugae; a
    retrocecal appendix; a peritoneal loose body; myochosis of the sigmoid`,
  ),
  abdominalVessels: organ(
    "Vessels",
    0.6,
    "[the abdominal aorta is [normal in caliber|nonaneurysmal]|the portal[, splenic and mesenteric| and hepatic] veins are patent]",
    `{grade} [aortoiliac atherosclerosis|atherosclerotic calcification of the aorta and its branches]; infrarenal aortic ectasia;
    a retroaortic left renal vein; !a 3.{mm} cm infrarenal aortic aneurysm; {grade} stenosis of the celiac origin; a {s} common iliac stent;
    a replaced right hepatic artery; a {mm} mm calcified splenic artery aneurysm; an aortobifemoral graft; a circumaortic left renal vein;
    accessory {s} renal arteries; median arcuate ligament compression; a duplicated infrarenal cava; May-Thurner
    anatomy; a nutcracker configuration; a celiacomesenteric trunk; a {s} hypogastric aneurysm; kissing iliac stents;
    a femorofemoral bypass; a bifurcated Zenith endograft; a penetrating aortic ulcer; beaded renal arteries of
    fibromuscular dysplasia; a prominent arc of Riolan; a portal trifurcation; a refluxing gonadal vein`,
  ),
  bladder: organ(
    "Pelvis",
    0.25,
    "the [urinary |]bladder is [{normal}|smooth-walled|partly distended|underdistended]",
    `{grade} bladder wall [thickening|trabeculation]; a {cm} cm {s} bladder diverticulum; a urachal remnant; a {mm} mm bladder calculus; a small {s} ureterocele;
    a {s} Hutch diverticulum; a small cystocele; detrusor hypertrophy; a capacious bladder; layering bladder debris;
    perivesical lipomatosis`,
  ),
  female: organ(
    "Pelvis",
    0.55,
    "[the uterus and [ovaries|adnexa] are [{normal}|atrophic, as expected for age]|no [adnexal|uterine or adnexal] mass]",
    `[prior hysterectomy|a surgically absent uterus]; a {cm} cm [calcified |]uterine [fibroid|leiomyoma]; a {cm} cm simple {s} [ovarian|adnexal] cyst;
    nabothian cysts of the cervix; a retroverted uterus; a {cm} cm subserosal fundal myoma; a {s} hydrosalpinx; a {cm} cm {s} ovarian dermoid;
    adenomyosis; a bicornuate uterus; an arcuate uterus; tubal ligation clips; a vaginal pessary; a {s} Bartholin
    cyst; a Gartner duct cyst; a lipoleiomyoma; parametrial varices; a {s} paraovarian cyst; a cesarean scar niche; an
    anteflexed, myomatous uterus`,
  ),
  male: organ(
    "Pelvis",
    0.55,
    "the prostate [and seminal vesicles are|is|gland is] {normal}",
    `{grade} [prostatomegaly|enlargement of the prostate]; [coarse|dystrophic] prostatic calcifications; a TURP defect of the prostate;
    prostate brachytherapy seeds; prior radical prostatectomy; calcified vasa deferentia; a prostatic utricle cyst;
    median lobe hypertrophy; corpora amylacea; a penile prosthesis reservoir; vasectomy clips; a Mullerian duct cyst;
    a {s} seminal vesicle cyst`,
  ),
  scrotum: organ(
    "Scrotum",
    0.8,
    "the epididymides are {normal}",
    `a small {s} hydrocele; a {mm} mm {s} epididymal head cyst; a left varicocele that distends with Valsalva; a {cm} cm {s} spermatocele;
    testicular microlithiasis; tubular ectasia of the {s} rete testis; a {mm} mm scrotolith; a {mm} mm cyst of the {s} tunica albuginea`,
  ),
  abdominalFilm: organ(
    "Soft tissues",
    0.6,
    "[no [organomegaly|abnormal soft tissue mass]|the psoas [margins|shadows] are [preserved|symmetric]]",
    `[pelvic|scattered pelvic] phleboliths; {grade} vascular calcification; gluteal injection granulomas; calcified mesenteric nodes;
    laparoscopy clips; bowel anastomotic staples; radiopaque pill fragments; a navel ornament; retained barium in
    diverticula; a neurostimulator battery pack; Monckeberg arterial calcification; iliolumbar ligament ossification;
    a {s} flank panniculus fold; herniorrhaphy coils; residual myelographic Pantopaque`,
  ),
};
