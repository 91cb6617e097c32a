NAME: Français
LANGUAGE: fr

# As in French crosswords: no ligatures, accents or cedilla.
RW: œ=oe
RW: æ=ae
ACCENTS: strip
TILE: qu
LETTERS: auto

# A verb has many short forms, so the reward is in the long combos.
COMBO: 2=4
COMBO: 3=6
COMBO: 4=10
COMBO: 5=15
COMBO: 6=20
COMBO: 7=25

ROOT_LABEL: lemme
DEFINITION_URL: https://fr.wiktionary.org/wiki/{root}

FEATURE: pos=noun => nom
FEATURE: pos=verb => verbe
FEATURE: pos=adj => adjectif
FEATURE: pos=adv => adverbe
FEATURE: pos=det => déterminant
FEATURE: pos=pron => pronom
FEATURE: pos=prep => préposition
FEATURE: pos=conj => conjonction
FEATURE: pos=num => numéral
FEATURE: pos=intj => interjection
FEATURE: tense=inf => infinitif
FEATURE: tense=pres => présent
FEATURE: tense=impf => imparfait
FEATURE: tense=past => passé simple
FEATURE: tense=fut => futur
FEATURE: tense=cond => conditionnel
FEATURE: tense=subj => subjonctif présent
FEATURE: tense=subjimpf => subjonctif imparfait
FEATURE: tense=imp => impératif
FEATURE: tense=prespart => participe présent
FEATURE: tense=pastpart => participe passé
FEATURE: person=1 => 1re personne
FEATURE: person=2 => 2e personne
FEATURE: person=3 => 3e personne
FEATURE: person=12 => 1re ou 2e personne
FEATURE: person=13 => 1re ou 3e personne
FEATURE: gender=m => masculin
FEATURE: gender=f => féminin
FEATURE: number=sg => singulier
FEATURE: number=pl => pluriel
FEATURE: use=old => littéraire ou vieilli
