/** The bench and the microscope. */
export const PATHOLOGY = {
  benign: `fibrocystic changes, usual ductal hyperplasia, columnar cell change, apocrine metaplasia, sclerosing
    adenosis, stromal fibrosis, duct ectasia, fibroadenomatoid change, microcysts, pseudoangiomatous stromal
    hyperplasia, a small intraductal papilloma, a radial scar, flat epithelial atypia, a hyalinized fibroadenoma,
    periductal chronic inflammation, blunt duct adenosis, collagenous spherulosis, lobular atrophy, Monckeberg medial
    calcific sclerosis, focal secretory change, a perilobular hemangioma, papillomatosis, myoepithelial hyperplasia, a
    cholesterol granuloma, microglandular adenosis, tubular adenosis, apocrine adenosis, nodular adenosis,
    adenomyoepithelioma, a tubular adenoma, a ductal adenoma, a lactating adenoma, a myofibroblastoma, a hamartoma, an
    angiolipoma, a hibernoma, a schwannoma, a neurofibroma, a leiomyoma, a granular cell nodule, a lymphangioma, a
    capillary hemangioma, angiomatosis, a mucocele-like lesion, a complex sclerosing lesion, micropapillomas, a
    sclerosed papilloma, a myxoid fibroadenoma, a pericanalicular fibroadenoma, an intracanalicular fibroadenoma,
    gynecomastoid hyperplasia, pseudolactational change, clear cell metaplasia, squamous metaplasia, osseous metaplasia,
    chondroid metaplasia, cystic hypersecretory change, lymphocytic lobulitis, granulomatous mastitis, plasma cell
    mastitis, xanthogranulomatous inflammation, periductal elastosis, obliterative mastopathy, perivascular lymphoid
    aggregates, multinucleated stromal giant cells, ochrocytes, inspissated secretions, Liesegang rings, corpora
    amylacea, psammomatous calcifications, oxalate crystals, arteriolosclerosis, phlebosclerosis, lipomatous involution,
    senescent lobules, unfolded lobules, a ruptured cyst, a tension cyst, epitheliosis, florid hyperplasia, intimal
    thickening, an organizing thrombus, a traumatic neuroma, lipomembranous change, keloidal collagen, myoid metaplasia,
    mast cell infiltrates, a suture granuloma, nodular mucinosis, amyloid-like hyalinosis`,
  repair: `fat necrosis, hemosiderin-laden macrophages, granulation tissue, foreign body giant cells, organizing
    hemorrhage, reactive fibroblasts, foamy histiocytes, early scar, lymphocytic inflammation, amorphous marker
    material, siderophages, lipophages, cholesterol clefts, fibrin, extravasated erythrocytes, hematoidin,
    myofibroblasts, neovascularization, eosinophils, neutrophils, plasmacytes, polarizable debris, hydrogel,
    bioresorbable pellets, a pseudocapsule, synovial metaplasia, oil cysts, saponification, edema, entrapped epithelium,
    regenerative atypia, recanalized capillaries, palisading histiocytes, collagen plug remnants`,
  nodal: `sinus histiocytosis, follicular hyperplasia, fatty replacement, paracortical expansion, capsular nevus cell
    rests, dermatopathic change, hilar lipomatosis, pigment-laden macrophages, vascular hyalinization, anthracosis,
    tattoo pigment, lipogranulomas, sinus ectasia, plasmacytosis, hemosiderosis, germinal centers, tingible body
    macrophages, capsular fibrosis, trabecular thickening, mantle zone prominence, interfollicular immunoblasts,
    monocytoid cells, epithelioid microgranulomas, endosalpingiosis, erythrophagocytosis, megakaryocytes, angiomyomatous
    change, lymphoid depletion, venular prominence`,
  stain: `GATA3, cytokeratin 7, cytokeratin 20, pancytokeratin, CAM5.2, AE1/AE3, OSCAR, EMA, mammaglobin, GCDFP-15,
    TRPS1, SOX10, S100, p63, calponin, SMMHC, actin, desmin, vimentin, E-cadherin, p120, beta-catenin, synaptophysin,
    chromogranin, INSM1, CD56, CD31, CD34, ERG, podoplanin, CD68, CD117, CD45, TTF-1, napsin, PAX8, WT1, CDX2, SATB2,
    calretinin, Melan-A, HMB45, p53, p16, cyclin D1, BCL2, EGFR, MUC1, androgen receptor, FOXA1, nestin, laminin,
    collagen IV, maspin, topoisomerase, phosphohistone H3, PD-L1, mucicarmine, Alcian blue, PAS-diastase, trichrome,
    reticulin, elastin, Verhoeff, Congo red, von Kossa, Giemsa, Grocott, Fontana-Masson, Perls iron, lysozyme,
    claudin-4, BerEP4, MOC31, inhibin, arginase, glypican, villin, uroplakin, survivin`,
  stroma: `desmoplastic, sclerotic, fibroelastotic, hyalinized, myxoid, edematous, collagenous, fibrotic, fibromyxoid,
    keloid-like, paucicellular, hypercellular, inflamed, elastotic, vascularized, reactive, fibroblastic, basophilic,
    loose, dense, scirrhous, lymphocyte-rich, fibrofatty, scarred, wiry, ropey`,
  cytoplasm: `eosinophilic, amphophilic, pale, vacuolated, granular, foamy, glassy, scant, ample, clear, flocculent,
    oncocytic, wispy, bubbly, lacy, voluminous, dusky, microvesicular, pink, delicate, syncytial, retracted`,
  nuclear: `hyperchromatic, vesicular, ovoid, angulated, notched, grooved, overlapping, crowded, eccentric, elongated,
    indented, molded, stippled, smudged, clumped, convoluted, reniform, polygonal, plump, cleaved, speckled,
    euchromatic, wrinkled, lobated`,
  feature: `retraction clefts, stromal elastosis, tumor budding, peritumoral lymphocytes, tertiary lymphoid structures,
    a central scar, entrapped adipocytes, entrapped lobules, perivascular cuffing, periductal whorling, luminal
    secretions, intraluminal crystalloids, apical blebs, cytoplasmic vacuoles, intranuclear pseudoinclusions,
    binucleation, karyorrhectic debris, pyknotic cells, osteoclast-like giant cells, hemosiderin deposits, psammoma
    bodies, punctate calcification, microcystic spaces, pseudorosettes, peripheral palisading, trabecular growth,
    alveolar nests, organoid nesting, ribbons, tongues of tumor, satellite clusters, congested capillaries, dilated
    lymphatics, mucin droplets, glycogenation, histiocytoid cells, plasmacytoid cells, hobnail cells, spindling,
    emperipolesis, cannibalism, lipofuscin, infarction, cholesterolosis, myxohyaline change, angiectasia`,
  artifact: `crush artifact, cautery artifact, fragmentation, retraction, chatter, knife marks, folding, tangential
    sectioning, air-drying, formalin pigment, ink seepage, shrinkage, bubbles, nuclear streaming, freezing artifact,
    edge effect, incomplete dehydration, tissue lifting, pallor, overstaining, sponge imprints, precipitate, autolysis,
    thermal distortion`,
  color: `tan-white, gray-white, pink-gray, tan-yellow, off-white, pearly, ivory, cream-colored, beige, grayish,
    whitish, yellowish, pinkish, chalky, opalescent, translucent, mottled, variegated, dusky, straw-colored, ochre,
    salmon, buff, tawny, amber, pale, hyperemic, maroon-flecked, rust-tinged, opaque, glistening, dull, speckled,
    streaked`,
  texture: `firm, indurated, rubbery, gritty, hard, dense, scirrhous, fibrous, fleshy, leathery, woody, granular,
    friable, resilient, unyielding, sclerotic, bulging, retracted, puckered, bosselated, whorled, trabeculated, knobby,
    compact, stony, tough, cartilaginous, fibrotic, homogeneous, sandy`,
  condition: `intact, oriented, unfixed, fresh, inked, sutured, tagged, fatty, lobulated, fibrofatty, cauterized,
    radiographed, chilled, unopened, undisrupted, ovoid, discoid, flattened, pyramidal, wedge-shaped, oblong, bulky,
    pliable, yellow, glistening, blood-tinged, dye-stained, shaggy, ragged, compressed`,
  container: `jar, cup, vial, pail, bucket, tub, canister, bottle, pouch, biohazard bag, basin, tray, specimen pot,
    screw-top container, prefilled container, transport device`,
  grossFinding: `blue-domed cysts, ropy fibrous bands, dilated ducts, pasty secretions, pinpoint hemorrhages, chalky
    streaks, rubbery nodularity, oily cysts, a thrombosed vein, calcified vessels, cautery char, dye tracking,
    gelatinous foci, ecchymotic fat, shotty granularity, turbid cyst fluid, serous cyst fluid, viscous green fluid,
    wispy septa, a fascial tag, congested lobules, a bruised needle track, cobweb-like fibrosis, lacerated fat, marbled
    stroma, serosanguineous fluid, creamy plugs, petechial stippling, fibrous plaques, honeycombed microcysts`,
  cassette: `lesion with clip, closest margin, flanking tissue, fibrous parenchyma, fatty parenchyma, tumor periphery,
    tumor center, full cross-section, composite section, mirror image, perpendicular margin, shaved margin, biopsy
    cavity, needle track, hemorrhagic focus, cystic area, nodular area, gritty area, intervening tissue, uninvolved
    stroma, adjacent fat, bisected slice, trisected slice, contiguous slab, radiographic density, calcified area,
    cauterized edge, inked surface, leading edge, interface, random sampling, representative fascia, remaining
    fragments, deepest extent, widest diameter, tissue for banking, reserve block, control tissue`,
  skinLesion: `a seborrheic keratosis, an intradermal nevus, a compound nevus, a fibroepithelial polyp, an epidermoid
    cyst, solar elastosis, a lentigo, dermal scar, Toker cell hyperplasia, lactiferous duct ectasia, Demodex
    folliculitis, spongiosis, hyperkeratosis, acanthosis, a hidrocystoma, a trichilemmoma, a pilomatricoma, an angioma,
    perifollicular inflammation, Montgomery gland hyperplasia, pigment incontinence, a lichenoid keratosis`,
  platform: `Ventana, Dako, Leica, Roche, Agilent, Biocare, Benchmark, Omnis, Bond, Autostainer`,
  quality: `crisp, uniform, homogeneous, heterogeneous, reproducible, interpretable, satisfactory, adequate,
    appropriate, acceptable, evaluable, unambiguous, consistent, reliable, clean, specific, optimal, concordant,
    technically sound, expected`,
  journal: `Mod Pathol, Histopathology, Am J Surg Pathol, Arch Pathol Lab Med, Hum Pathol, Virchows Arch, J Clin Oncol,
    Ann Oncol, Lancet Oncol, Ann Surg Oncol, Appl Immunohistochem Mol Morphol, Diagn Cytopathol, Pathobiology, Semin
    Diagn Pathol, Adv Anat Pathol, Breast Cancer Res Treat, J Natl Cancer Inst, Clin Chem, Oncologist, JAMA`,
  myoepithelial: `p63, smooth muscle myosin heavy chain, calponin, CK5/6, smooth muscle actin, p40, CD10, caldesmon`,
  audit: `turnaround time, labeling accuracy, fixative volume, section thickness, coverslip integrity, reagent
    expiration, proofreading, checklist completeness, water bath cleanliness, embedding orientation, refrigerator
    temperature logs, billing concordance, scanner focus, notification timeliness, instrument calibration`,
};
