NAME: Русский
LANGUAGE: ru

# ё is played as е. Stripping accents would also turn й into и, so a rule does it.
RW: ё=е
ACCENTS: keep
LETTERS: auto

# Every noun has many forms, but a large alphabet rarely puts their endings side by side.
COMBO: 2=4
COMBO: 3=6
COMBO: 4=10
COMBO: 5=15
COMBO: 6=20
COMBO: 7=25

ROOT_LABEL: начальная форма
DEFINITION_URL: https://ru.wiktionary.org/wiki/{root}

FEATURE: pos=noun => существительное
FEATURE: pos=verb => глагол
FEATURE: pos=adj => прилагательное
FEATURE: pos=adv => наречие
FEATURE: pos=pred => предикатив
FEATURE: pos=pron => местоимение
FEATURE: pos=prep => предлог
FEATURE: pos=conj => союз
FEATURE: pos=particle => частица
FEATURE: pos=num => числительное
FEATURE: pos=intj => междометие
FEATURE: form=inf => инфинитив
FEATURE: form=imp => повелительное наклонение
FEATURE: form=part => причастие
FEATURE: form=shortpart => краткое причастие
FEATURE: form=ger => деепричастие
FEATURE: form=short => краткая форма
FEATURE: degree=comp => сравнительная степень
FEATURE: degree=sup => превосходная степень
FEATURE: tense=pres => настоящее время
FEATURE: tense=past => прошедшее время
FEATURE: tense=fut => будущее время
FEATURE: person=1 => 1-е лицо
FEATURE: person=2 => 2-е лицо
FEATURE: person=3 => 3-е лицо
FEATURE: gender=m => мужской род
FEATURE: gender=f => женский род
FEATURE: gender=n => средний род
FEATURE: case=nom => именительный падеж
FEATURE: case=gen => родительный падеж
FEATURE: case=dat => дательный падеж
FEATURE: case=acc => винительный падеж
FEATURE: case=ins => творительный падеж
FEATURE: case=prep => предложный падеж
FEATURE: case=voc => звательная форма
FEATURE: number=sg => единственное число
FEATURE: number=pl => множественное число
FEATURE: use=old => устаревшее или поэтическое
