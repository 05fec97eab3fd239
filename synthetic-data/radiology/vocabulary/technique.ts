import { list } from "./list.ts";

/** The conditions and equipment of an exam. Each list is a slot of the same name. */
export const TECHNIQUE = {
  filmLimit:
    list(`rotation; low lung volumes; shallow inspiration; body habitus; motion; underpenetration; lordotic projection;
    kyphotic positioning; overpenetration; obliquity; magnification; underexposure; overexposure; skin folds; grid cutoff;
    tight collimation; hypoinflation; expiratory phase; poor effort; leaning; slouching; splinting; recumbency; blurring;
    scapular overlap; chin position; clipped apices; excluded sulci; quantum mottle; scatter; angulation; foreshortening;
    superimposition; bronchovascular crowding; immobility; tilt; underinflation; summation shadows; detector artifact`),
  scanLimit:
    list(`motion; breathing; body habitus; coughing; artifact; image noise; restlessness; swallowing; pulsation;
    misregistration; positioning; discomfort; claustrophobia; tremulousness; fidgeting; truncation; volume averaging;
    blurring; ghosting; shivering; sneezing; hiccuping; nervousness; limited cooperation; incomplete coverage; obliquity;
    inability to lie flat; early termination; thick sections; banding; inhomogeneity; off-center placement; talking`),
  atBedside:
    list(`EKG leads; monitoring leads; telemetry wires; oxygen tubing; gown snaps; electrodes; bedding; blankets; a cannula;
    defibrillator pads; a face mask; a medication patch; a dressing; gauze; tape; a heating pad; an icepack; a pillow; a bedrail;
    cables; connectors; a nebulizer; a stethoscope; a towel; a mattress seam; a backboard; a syringe; a stopcock; a clamp;
    a thermometer probe; a suction canister; a call button; linens; a warming blanket; a wristband; a transducer; a headboard`),
  worn: list(`clothing; a necklace; buttons; a zipper; hair braids; a pendant; jewelry; a medallion; a safety pin; eyeglasses; a sling;
    a brace; suspenders; a ponytail; a crucifix; a locket; a rosary; beads; sequins; embroidery; a brooch; a pocket pen; coins;
    a lanyard; a clasp; a buckle; a hairpin; a barrette; nipple markers; a Holter monitor; a binder; a scarf; a shirt logo; rivets;
    a drawstring; an undershirt; a sweater; dreadlocks; an amulet; dog tags; a cellphone; a lighter; keys; grommets; rhinestones`),
  ctScanner:
    list(`Siemens Somatom; GE LightSpeed; Philips Brilliance; Toshiba Aquilion; Siemens Sensation; GE Discovery;
    Siemens Definition; GE BrightSpeed; GE Optima; Philips Ingenuity; Siemens Emotion; Hitachi Scenaria; Toshiba Asteion`),
  magnet:
    list(`Siemens Magnetom; GE Signa; Philips Achieva; Siemens Avanto; Siemens Espree; Siemens Verio; Philips Intera;
    Siemens Symphony; Siemens Trio; Toshiba Vantage; Hitachi Echelon; Siemens Skyra; Siemens Aera; Toshiba Titan`),
  sequence:
    list(`FLAIR; STIR; gradient echo; Dixon; SPGR; FIESTA; CISS; BLADE; PROPELLER; VIBE; LAVA; TrueFISP; SPACE; CUBE;
    THRIVE; SPAIR; FSE; TSE; GRE; echoplanar; proton density; subtraction; isotropic; fat-saturated; inversion recovery`),
};
