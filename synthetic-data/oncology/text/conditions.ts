export interface Condition {
  name: string;
  drug: string;
}

/** Other illnesses, from common to rare, each with what is taken for it. */
export const CONDITIONS: Condition[] = `
hypertension: lisinopril 10 mg daily
hyperlipidemia: atorvastatin 20 mg at bedtime
hypothyroidism: levothyroxine (Synthroid) 88 mcg every morning
gastroesophageal reflux: omeprazole (Prilosec) 20 mg before breakfast
type 2 diabetes mellitus: metformin ER 500 mg twice daily
osteoarthritis of the left knee: acetaminophen (Tylenol) 650 mg as needed
depression: venlafaxine ER 75 mg daily
mild intermittent asthma: albuterol inhaler 2 puffs as needed
vitamin D deficiency: cholecalciferol 2000 units daily
generalized anxiety: buspirone (Buspar) 10 mg twice daily
migraine without aura: sumatriptan (Imitrex) 50 mg at onset
allergic rhinitis: fluticasone (Flonase) nasal spray daily
obstructive sleep apnea on CPAP: saline nasal gel nightly
insomnia: trazodone 50 mg at bedtime
paroxysmal atrial fibrillation: apixaban (Eliquis) 5 mg twice daily
stage 3 chronic kidney disease: losartan (Cozaar) 25 mg daily
irritable bowel syndrome: dicyclomine (Bentyl) 10 mg as needed
open-angle glaucoma: latanoprost (Xalatan) ophthalmic drops nightly
lumbar spinal stenosis: gabapentin (Neurontin) 300 mg three times daily
rheumatoid arthritis: hydroxychloroquine (Plaquenil) 200 mg twice daily
gout: allopurinol (Zyloprim) 100 mg daily
plaque psoriasis: clobetasol ointment topically as needed
overactive bladder: oxybutynin (Ditropan) 5 mg daily
restless legs syndrome: ropinirole (Requip) 0.5 mg nightly
fibromyalgia: pregabalin (Lyrica) 75 mg twice daily
diverticulosis: psyllium (Metamucil) 1 packet daily
rosacea: metronidazole gel topically daily
Raynaud phenomenon: nifedipine ER 30 mg daily
essential tremor: primidone (Mysoline) 50 mg nightly
ulcerative colitis in remission: mesalamine (Lialda) 2.4 g daily
Sjogren syndrome: pilocarpine (Salagen) 5 mg three times daily
Meniere disease: meclizine (Antivert) 25 mg as needed
Barrett esophagus: pantoprazole (Protonix) 40 mg daily
pernicious anemia: cyanocobalamin 1000 mcg intramuscularly monthly
recurrent nephrolithiasis: potassium citrate 10 mEq twice daily
right rotator cuff tendinopathy: diclofenac (Voltaren) gel as needed
epilepsy: levetiracetam (Keppra) 500 mg twice daily
bipolar disorder: lamotrigine (Lamictal) 100 mg daily
coronary artery disease: aspirin 81 mg daily
chronic idiopathic urticaria: cetirizine (Zyrtec) 10 mg daily
atopic dermatitis: triamcinolone cream as needed
herpes labialis: valacyclovir (Valtrex) 2 g at onset
supraventricular tachycardia: diltiazem (Cardizem) 120 mg daily
mitral valve prolapse: metoprolol succinate (Toprol) 25 mg daily
keratoconjunctivitis sicca: cyclosporine (Restasis) drops twice daily
celiac disease: folic acid 1 mg daily
interstitial cystitis: pentosan (Elmiron) 100 mg three times daily
trigeminal neuralgia: oxcarbazepine (Trileptal) 300 mg twice daily
attention deficit disorder: atomoxetine (Strattera) 40 mg every morning
bronchiectasis: guaifenesin (Mucinex) 600 mg twice daily
hypertriglyceridemia: fenofibrate (Tricor) 145 mg daily
cervical spondylosis: cyclobenzaprine (Flexeril) 5 mg as needed
plantar fasciitis: naproxen (Aleve) 220 mg as needed
blepharitis: bacitracin eyelid ointment nightly
relapsing multiple sclerosis: glatiramer (Copaxone) 20 mg subcutaneously daily
primary biliary cholangitis: ursodiol (Actigall) 300 mg three times daily
microscopic colitis: budesonide (Entocort) 3 mg daily
onychomycosis: ciclopirox lacquer nightly
hidradenitis suppurativa: clindamycin lotion twice daily
seborrheic dermatitis: ketoconazole shampoo twice weekly
hemorrhoids: docusate (Colace) 100 mg daily
Graves disease: methimazole (Tapazole) 5 mg daily
polymyalgia rheumatica: prednisone 5 mg daily
temporomandibular joint dysfunction: tizanidine (Zanaflex) 2 mg nightly
lactose intolerance: lactase (Lactaid) with dairy
postherpetic neuralgia: lidocaine (Lidoderm) patch daily
iron deficiency: ferrous gluconate 324 mg daily
trochanteric bursitis: meloxicam (Mobic) 7.5 mg as needed
lichen planus: tacrolimus (Protopic) ointment as needed
eosinophilic esophagitis: famotidine (Pepcid) 20 mg twice daily
essential hypertension: amlodipine (Norvasc) 5 mg daily
dyslipidemia: rosuvastatin (Crestor) 10 mg daily
hypercholesterolemia: pravastatin (Pravachol) 40 mg nightly
statin intolerance: ezetimibe (Zetia) 10 mg daily
labile blood pressure: valsartan (Diovan) 80 mg daily
dependent edema: hydrochlorothiazide (Microzide) 12.5 mg daily
venous insufficiency: furosemide (Lasix) 20 mg daily
primary aldosteronism: eplerenone (Inspra) 50 mg daily
renovascular disease: telmisartan (Micardis) 40 mg daily
microalbuminuria: irbesartan (Avapro) 150 mg daily
premature ventricular contractions: atenolol (Tenormin) 25 mg daily
atrial flutter: rivaroxaban (Xarelto) 20 mg daily
vasospastic angina: isosorbide (Imdur) 30 mg daily
carotid atherosclerosis: clopidogrel (Plavix) 75 mg daily
orthostatic hypotension: midodrine (ProAmatine) 5 mg twice daily
postural tachycardia: ivabradine (Corlanor) 5 mg twice daily
dysautonomia: fludrocortisone (Florinef) 0.1 mg daily
aortic ectasia: nebivolol (Bystolic) 5 mg daily
prediabetes: acarbose (Precose) 25 mg with meals
insulin resistance: pioglitazone (Actos) 15 mg daily
metabolic syndrome: semaglutide (Ozempic) 0.5 mg weekly
diet-resistant hyperglycemia: sitagliptin (Januvia) 100 mg daily
diabetic nephropathy: empagliflozin (Jardiance) 10 mg daily
latent autoimmune diabetes: glargine (Lantus) 18 units nightly
steatohepatitis: liraglutide (Victoza) 1.2 mg daily
Hashimoto thyroiditis: liothyronine (Cytomel) 5 mcg daily
hypoparathyroidism: calcitriol (Rocaltrol) 0.25 mcg daily
hyperprolactinemia: cabergoline (Dostinex) 0.25 mg weekly
adrenal insufficiency: hydrocortisone (Cortef) 10 mg twice daily
hypercalciuria: chlorthalidone (Thalitone) 12.5 mg daily
osteopenia: risedronate (Actonel) 35 mg weekly
Paget disease of bone: ibandronate (Boniva) 150 mg monthly
chronic obstructive lung disease: tiotropium (Spiriva) 2 puffs daily
exercise-induced bronchospasm: levalbuterol (Xopenex) 2 puffs as needed
cough-variant asthma: montelukast (Singulair) 10 mg nightly
reactive airways: salmeterol-fluticasone (Advair) 1 puff twice daily
vasomotor rhinitis: ipratropium (Atrovent) 2 sprays as needed
chronic sinusitis: azelastine (Astelin) 1 spray twice daily
hay fever: fexofenadine (Allegra) 180 mg daily
allergic conjunctivitis: olopatadine (Pataday) 1 drop daily
ocular hypertension: timolol (Timoptic) 1 drop daily
pigment dispersion syndrome: brimonidine (Alphagan) 1 drop twice daily
pseudoexfoliation: dorzolamide (Trusopt) 1 drop twice daily
recurrent uveitis: prednisolone (Omnipred) 1 drop daily
Fuchs dystrophy: hypertonic saline (Muro) 1 drop nightly
meibomian gland dysfunction: lifitegrast (Xiidra) 1 drop twice daily
erosive esophagitis: esomeprazole (Nexium) 40 mg daily
laryngopharyngeal reflux: lansoprazole (Prevacid) 30 mg daily
functional dyspepsia: rabeprazole (Aciphex) 20 mg daily
bile gastropathy: sucralfate (Carafate) 1 g twice daily
chronic constipation: linaclotide (Linzess) 145 mcg daily
slow colonic transit: lubiprostone (Amitiza) 24 mcg twice daily
bile acid malabsorption: cholestyramine (Questran) 4 g daily
exocrine pancreatic insufficiency: pancrelipase (Creon) 2 capsules with meals
esophageal spasm: hyoscyamine (Levsin) 0.125 mg as needed
Crohn ileitis: vedolizumab (Entyvio) 300 mg every 8 weeks
autoimmune hepatitis: azathioprine (Imuran) 50 mg daily
chronic hepatitis B: entecavir (Baraclude) 0.5 mg daily
urge incontinence: mirabegron (Myrbetriq) 25 mg daily
detrusor instability: solifenacin (Vesicare) 5 mg daily
neurogenic bladder: tolterodine (Detrol) 2 mg twice daily
recurrent bacteriuria: methenamine (Hiprex) 1 g twice daily
lichen sclerosus: halobetasol (Ultravate) 1 application weekly
psoriatic arthritis: apremilast (Otezla) 30 mg twice daily
seronegative spondyloarthropathy: sulfasalazine (Azulfidine) 500 mg twice daily
inflammatory polyarthritis: leflunomide (Arava) 10 mg daily
chondrocalcinosis: colchicine (Colcrys) 0.6 mg daily
hyperuricemia: febuxostat (Uloric) 40 mg daily
degenerative disc disease: celecoxib (Celebrex) 200 mg daily
myofascial pain: methocarbamol (Robaxin) 500 mg as needed
cervical dystonia: baclofen (Lioresal) 10 mg twice daily
small fiber neuropathy: nortriptyline (Pamelor) 25 mg nightly
tension headaches: amitriptyline (Elavil) 10 mg nightly
vestibular migraine: topiramate (Topamax) 50 mg daily
ocular migraine: rizatriptan (Maxalt) 10 mg as needed
pseudotumor cerebri: acetazolamide (Diamox) 250 mg twice daily
early parkinsonism: carbidopa-levodopa (Sinemet) 1 tablet three times daily
periodic limb movements: pramipexole (Mirapex) 0.25 mg nightly
ocular myasthenia: pyridostigmine (Mestinon) 60 mg three times daily
focal seizures: lacosamide (Vimpat) 100 mg twice daily
idiopathic hypersomnia: modafinil (Provigil) 100 mg daily
delayed sleep phase: ramelteon (Rozerem) 8 mg nightly
sleep maintenance difficulty: zolpidem (Ambien) 5 mg as needed
panic disorder: escitalopram (Lexapro) 10 mg daily
obsessive-compulsive disorder: fluvoxamine (Luvox) 100 mg nightly
seasonal affective disorder: citalopram (Celexa) 20 mg daily
posttraumatic stress: prazosin (Minipress) 2 mg nightly
adjustment disorder: mirtazapine (Remeron) 15 mg nightly
social phobia: propranolol (Inderal) 10 mg as needed
cyclothymia: quetiapine (Seroquel) 50 mg nightly
schizoaffective disorder: aripiprazole (Abilify) 10 mg daily
neurodermatitis: hydroxyzine (Atarax) 25 mg as needed
nummular eczema: fluocinonide (Lidex) 1 application as needed
acne vulgaris: adapalene (Differin) 1 application nightly
actinic keratoses: imiquimod (Aldara) 1 packet weekly
androgenetic alopecia: minoxidil (Rogaine) 1 application daily
hirsutism: eflornithine (Vaniqa) 1 application twice daily
tinea pedis: clotrimazole (Lotrimin) 1 application twice daily
dermatitis herpetiformis: dapsone 50 mg daily
discoid lupus: pimecrolimus (Elidel) 1 application twice daily
palmar hyperhidrosis: glycopyrrolate (Robinul) 1 mg twice daily
mastocytosis: cromolyn (Gastrocrom) 200 mg with meals
hereditary angioedema: icatibant (Firazyr) 30 mg as needed
hypogammaglobulinemia: immunoglobulin (Hizentra) 8 g weekly
burning mouth syndrome: clonazepam (Klonopin) 0.25 mg nightly
sicca syndrome: cevimeline (Evoxac) 30 mg three times daily
endolymphatic hydrops: triamterene (Dyrenium) 50 mg daily
hypomagnesemia: amiloride (Midamor) 5 mg daily
recurrent genital herpes: famciclovir (Famvir) 250 mg twice daily`
  .trim()
  .split("\n")
  .map((line) => {
    const [name, drug] = line.split(": ");
    return { name, drug };
  });
