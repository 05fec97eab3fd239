import { organ } from "./organ.ts";

export const ABDOMEN = {
  liver: organ(
    "Liver",
    0.4,
    "[the liver is [{normal}|normal in size and contour|homogeneous][| without [focal|suspicious] lesion]|no [focal|suspicious] [hepatic|liver] [lesion|mass]]",
    `{grade} [hepatic steatosis|fatty infiltration of the liver]; a {mm} mm [simple |]cyst in the {s} [hepatic lobe|lobe of the liver];
    a {cm} cm {s} [hepatic|liver] hemangioma; focal fat [along|near] the falciform ligament; [punctate|scattered] calcified hepatic granulomas;
    {grade} hepatomegaly; a Riedel lobe; !a nodular liver contour suggesting cirrhosis; [tiny|scattered] biliary hamartomas;
    a {cm} cm focus of focal nodular hyperplasia; hypertrophy of the caudate lobe`,
  ),
  gallbladder: organ(
    "Biliary",
    0.4,
    "[the gallbladder [is {normal}|and bile ducts are {normal}|is thin-walled, without stones]|no [gallstones|cholelithiasis] or [biliary|ductal] [dilatation|dilation]]",
    `[cholecystectomy|a surgically absent gallbladder|prior cholecystectomy][| without biliary dilatation];
    [cholelithiasis|gallstones] without [cholecystitis|wall thickening|pericholecystic fluid]; [layering|dependent] gallbladder sludge;
    a {mm} mm gallbladder polyp; fundal adenomyomatosis of the gallbladder; a Phrygian cap; pneumobilia from prior sphincterotomy; a porcelain gallbladder`,
  ),
  spleen: organ(
    "Spleen",
    0.3,
    "[the spleen is [{normal}|normal in size|not enlarged|homogeneous]|no splenomegaly|the spleen measures {8-11}.{0-9} cm]",
    `a {cm} cm [splenule|accessory spleen]; calcified splenic granulomas; borderline splenomegaly; a {mm} mm splenic cyst;
    a chronic wedge-shaped splenic infarct; prior splenectomy with splenosis; a {cm} cm splenic lymphangioma`,
  ),
  pancreas: organ(
    "Pancreas",
    0.25,
    "[the pancreas is {normal}|no pancreatic [mass|lesion] or ductal [dilatation|dilation]|no peripancreatic [fluid|inflammation]]",
    `{grade} [fatty atrophy|lipomatosis] of the pancreas; a {mm} mm cyst of the pancreatic tail, probably a side-branch IPMN;
    parenchymal calcifications of chronic pancreatitis; pancreas divisum; a {mm} mm cyst of the uncinate process; a {cm} cm pancreatic pseudocyst`,
  ),
  kidneys: organ(
    "Kidneys",
    0.55,
    "[the kidneys are [{normal}|symmetric|normal in size][| without hydronephrosis]|no [hydronephrosis|collecting system dilatation] or [renal mass|nephrolithiasis|renal calculus]]",
    `a {cm} cm [simple|Bosniak I|exophytic] cyst [in|at] the {pole} of the {s} kidney; [small |]bilateral renal [cortical |]cysts;
    a {mm} mm nonobstructing {s} renal [calculus|stone]; cortical scarring [at|of] the {pole} of the {s} kidney; {s} parapelvic cysts;
    a {s} extrarenal pelvis; a {mm} mm {s} renal angiomyolipoma; a duplicated {s} collecting system;
    a {cm} cm thinly septated Bosniak II cyst of the {s} kidney; a horseshoe kidney; medullary nephrocalcinosis; a {s} calyceal diverticulum;
    a hypertrophied column of Bertin on the {s}; persistent fetal lobulation; a malrotated, ptotic {s} kidney`,
  ),
  adrenals: organ(
    "Adrenals",
    0.18,
    "[the adrenal[s| glands] are {normal}|no adrenal [nodule|mass|lesion]|[normal|unremarkable] adrenal glands]",
    `a {cm} cm [lipid-rich |]{s} adrenal adenoma; {grade} {s} adrenal [thickening|hyperplasia]; a {cm} cm {s} adrenal myelolipoma;
    {s} adrenal calcification from remote hemorrhage`,
  ),
  bowel: organ(
    "Bowel",
    0.55,
    "[the [small and large bowel|bowel loops] are [normal in caliber|nondilated]|no bowel [obstruction|dilatation] or [wall thickening|inflammation]]",
    `[sigmoid|colonic] diverticulosis[| without diverticulitis]; [prior|changes of] appendectomy; a {cm} cm duodenal diverticulum;
    a small fat-containing [umbilical|periumbilical] hernia; a fat-containing {s} inguinal hernia; a redundant sigmoid colon;
    a rectosigmoid anastomosis; changes of Roux-en-Y gastric bypass; a Nissen fundoplication; lipomatosis of the ileocecal valve;
    {grade} mesenteric panniculitis; diastasis recti; ventral herniorrhaphy mesh; changes of right hemicolectomy; a jejunal lipoma;
    an appendicolith; a Meckel diverticulum; a {s} Spigelian hernia; a sleeve gastrectomy; Chilaiditi interposition of the colon`,
  ),
  abdominalVessels: organ(
    "Vessels",
    0.6,
    "[the abdominal aorta is [normal in caliber|nonaneurysmal]|the portal[, splenic and mesenteric| and hepatic] veins are patent]",
    `{grade} [aortoiliac atherosclerosis|atherosclerotic calcification of the aorta and its branches]; infrarenal aortic ectasia;
    a retroaortic left renal vein; !a 3.{mm} cm infrarenal aortic aneurysm; {grade} stenosis of the celiac origin; a {s} common iliac stent;
    a replaced right hepatic artery; a {mm} mm calcified splenic artery aneurysm; an aortobifemoral graft; a circumaortic left renal vein`,
  ),
  bladder: organ(
    "Pelvis",
    0.25,
    "the [urinary |]bladder is [{normal}|smooth-walled|partly distended|underdistended]",
    `{grade} bladder wall [thickening|trabeculation]; a {cm} cm {s} bladder diverticulum; a urachal remnant; a {mm} mm bladder calculus; a small {s} ureterocele`,
  ),
  female: organ(
    "Pelvis",
    0.55,
    "[the uterus and [ovaries|adnexa] are [{normal}|atrophic, as expected for age]|no [adnexal|uterine or adnexal] mass]",
    `[prior hysterectomy|a surgically absent uterus]; a {cm} cm [calcified |]uterine [fibroid|leiomyoma]; a {cm} cm simple {s} [ovarian|adnexal] cyst;
    nabothian cysts of the cervix; a retroverted uterus; a {cm} cm subserosal fundal myoma; a {s} hydrosalpinx; a {cm} cm {s} ovarian dermoid`,
  ),
  male: organ(
    "Pelvis",
    0.55,
    "the prostate [and seminal vesicles are|is|gland is] {normal}",
    `{grade} [prostatomegaly|enlargement of the prostate]; [coarse|dystrophic] prostatic calcifications; a TURP defect of the prostate;
    prostate brachytherapy seeds; prior radical prostatectomy; calcified vasa deferentia; a prostatic utricle cyst`,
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
    "[pelvic|scattered pelvic] phleboliths; {grade} vascular calcification; gluteal injection granulomas; calcified mesenteric nodes",
  ),
};
