/**
 * General oncology words, for extending a vocabulary. The list is model-written, and was drawn from no corpus. The
 * first words that an encoder lacks are taken, so the most general come first.
 */
export const ONCOLOGY_TERMS: readonly string[] = `
carcinoma carcinomas adenocarcinoma sarcoma lymphoma leukemia melanoma myeloma neoplasm neoplasms neoplasia neoplastic
malignancy malignant benign metastasis metastases metastatic micrometastasis macrometastasis oncology oncologist
oncologic invasive noninvasive infiltrating infiltrative ductal lobular intraductal intralobular mucinous tubular
medullary papillary micropapillary cribriform comedo apocrine metaplastic pleomorphic anaplastic squamous basaloid
neuroendocrine adenoid cystic secretory phyllodes paget hyperplasia dysplasia metaplasia atypia atypical adenoma
fibroadenoma papilloma hamartoma lipoma adenosis sclerosing fibrocystic fibrosis necrosis necrotic calcification
calcifications microcalcifications microinvasion lymphovascular angiolymphatic perineural extranodal extracapsular
multifocal multicentric unifocal ipsilateral contralateral bilateral unilateral laterality differentiated
undifferentiated differentiation mitotic mitoses mitosis pleomorphism nucleoli tubule tubules stroma stromal
epithelial epithelium myoepithelial desmoplastic histology histologic histological histopathology cytology cytologic
pathology pathologic pathologist biopsy biopsies biopsied excision excisional incisional resection resected resectable
unresectable lumpectomy mastectomy quadrantectomy lymphadenectomy oophorectomy salpingo hysterectomy colectomy
prostatectomy nephrectomy lobectomy gastrectomy thyroidectomy dissection sentinel axilla axillary supraclavicular
infraclavicular mediastinal inguinal nodal lymph lymphatic lymphadenopathy adenopathy lymphedema mammary mammogram
mammography mammographic tomosynthesis sonographic ultrasound stereotactic spiculated hypoechoic palpable nonpalpable
nodule nodules nodular lesion lesions quadrant areola areolar subareolar retroareolar periareolar inframammary
pectoralis parenchyma parenchymal dermal estrogen progesterone androgen hormonal endocrine immunohistochemistry
immunohistochemical immunostain immunoreactivity hybridization amplification amplified overexpression equivocal
membranous cytoplasmic cytokeratin cadherin proliferation proliferative biomarker biomarkers luminal oncogene germline
somatic genomic brca egfr kras braf alk msi microsatellite methylation dcis lcis idc ilc tnm ajcc ecog karnofsky staging
restaging prognosis prognostic recurrence recurrent relapse remission refractory locoregional oligometastatic
chemotherapy radiotherapy immunotherapy chemoradiation brachytherapy irradiation adjuvant neoadjuvant palliative
curative cytotoxic regimen infusion intravenous subcutaneous tamoxifen anastrozole letrozole exemestane fulvestrant
aromatase goserelin leuprolide trastuzumab pertuzumab lapatinib neratinib tucatinib palbociclib ribociclib abemaciclib
everolimus alpelisib olaparib talazoparib doxorubicin adriamycin epirubicin anthracycline cyclophosphamide paclitaxel
docetaxel taxane carboplatin cisplatin oxaliplatin capecitabine fluorouracil gemcitabine methotrexate vinorelbine
vincristine eribulin etoposide irinotecan pemetrexed bevacizumab rituximab pembrolizumab nivolumab atezolizumab
ipilimumab cetuximab imatinib erlotinib osimertinib denosumab zoledronic bisphosphonate filgrastim pegfilgrastim
dexamethasone ondansetron antiemetic neutropenia neutropenic thrombocytopenia anemia leukopenia myelosuppression
neuropathy alopecia mucositis stomatitis dermatitis erythema cardiotoxicity arthralgia myalgia osteopenia osteoporosis
cachexia anorexia dyspnea edema effusion ascites seroma hematoma thrombosis embolism menopause menopausal
premenopausal postmenopausal perimenopausal menarche nulliparous ovarian endometrial uterine colorectal pancreatic
hepatic hepatocellular renal urothelial gastric esophageal pleural peritoneal retroperitoneal osseous lytic blastic
sclerotic leptomeningeal glioma glioblastoma astrocytoma meningioma mesothelioma osteosarcoma leiomyosarcoma
liposarcoma angiosarcoma cholangiocarcinoma seminoma teratoma thymoma carcinoid neuroblastoma hodgkin follicular
lymphocytic myeloid myelodysplastic carcinomatosis paraneoplastic tomography scintigraphy hypermetabolic
fluorodeoxyglucose gadolinium aspiration aspirate formalin paraffin hematoxylin eosin inked specimen microscopic
macroscopic cellularity lymphocytes eosinophilic hyperchromatic signet serous endometrioid keratinizing spindle
encapsulated circumscribed ulceration induration retraction reexcision oncoplastic expander prophylactic survivorship
hospice comorbidity toxicity tolerability ablation debulking cytoreduction embolization radiosurgery fractionation
hypofractionated dosimetry angiogenesis apoptosis carcinogenesis carcinogen monoclonal kinase inhibitor cytogenetic
translocation deletion aneuploidy heterogeneous heterogeneously gleason breslow figo colonoscopy endoscopy bronchoscopy
laparoscopic thoracentesis paracentesis polyp adenomatous hyperplastic dysplastic premalignant precancerous
`
  .trim()
  .split(/\s+/);
