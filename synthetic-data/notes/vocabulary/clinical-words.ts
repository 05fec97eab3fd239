/** Words of the clinic that general word lists lack, or hold only as names and places. */
export const CLINICAL_WORDS = `hilar hilum hila perihilar aortic para peri periaortic paraaortic paratracheal subcarinal carina mediastinal
  interlobar peribronchial bronchus bronchial lingula pleural vena cava caval iliac obturator inguinal axillary axilla supraclavicular
  celiac porta hepatis portal mesentery mesenteric mesocolon mesorectum omental peritoneal retroperitoneal serosa subserosa serosal
  mucosa submucosa muscularis propria lamina adventitia stroma stromal parenchyma capsule cortex medulla calyx calyces papilla pelvic
  adnexa adnexal parametrium parametria myometrium endometrium endocervix ectocervix cornu fimbria fundus fornix corpus cul sac vulva
  vas vasa deferens deferentia epididymis tunica albuginea rete testis trigone urethra ureteral perinephric perirenal apex apical basal
  antrum pylorus cardia duodenum jejunum ileocecal sigmoid rectosigmoid flexure anal anus uncinate ampulla gastroesophageal junction
  isthmus parathyroid parotid submandibular tonsil pharynx glottis epiglottis mandible maxilla buccal palate sinus fossa foramen
  dura pia falx sella pons vermis thalamus insula frontal parietal occipital temporal cerebellum glial glioma cauda conus ganglia
  sclera choroid cornea retina macula iris ciliary limbus dermis epidermis subcutis nevus nevi fascia femur tibia fibula ulna patella
  talus sacrum ilium ischium ramus sternum scapula humerus carotid femoral radial popliteal saphenous jugular atrium mitral septum
  situ toto vivo vitro bloc novo gravida para nulla ante post intra inter extra supra infra sub neo non pre anti multi hemi uni
  atypia mitoses mitotic nuclei nucleoli pleomorphic eosinophilic mucin mucinous serous papillary cribriform acinar tubular villous
  lobular ductal squamous adenoid colloid sarcomatoid spindle signet hyaline psammoma necrotic fibrotic friable hemorrhagic lobulated
  perineural lymphovascular angiolymphatic extranodal extracapsular multifocal unifocal transmural intramural exophytic polypoid sessile
  formalin paraffin cassette aliquot recut levels smear immunostain permanent frozen gross grossly inked bisected trisected synoptic
  addendum accession specimen biopsy excision resection dissection margin node nodes lymph sentinel nodal staging histologic cytology
  salpingo oophorectomy lymphadenectomy prostatectomy cystectomy colectomy gastrectomy mastectomy thyroidectomy craniotomy laparotomy
  afebrile febrile tachy brady hypoxic obtunded somnolent diaphoretic icteric edema rales rhonchi bruit ascites stoma ostomy sputum
  emesis flatus melena bolus titrate wean extubated intubated ambulate voiding sundowning prn stat gait ataxia aphasia aura tinea
  DNA RNA PCR FISH IHC AJCC TNM NOS LN LVI HPF CIS DCIS FNA GE IMA SMA IVC SVC LAD RCA RUL RML RLL LUL LLL RUQ LLQ CSF CPT ICD NDC DEA`;
