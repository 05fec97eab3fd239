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
eosinophilic esophagitis: famotidine (Pepcid) 20 mg twice daily`
  .trim()
  .split("\n")
  .map((line) => {
    const [name, drug] = line.split(": ");
    return { name, drug };
  });
