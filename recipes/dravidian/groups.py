"""Plain sentences that only mention a caste, religion or gender. All are model-written.

In the corpora these names come mostly with abuse, so a model learns to flag the name. Training sentences undo that,
and other sentences, which it never sees, measure what is left.
"""

import random

from recipes.corpora import Row

_IN_ROMAN = "muslim hindu christian dalit brahmin islam sikh gay lesbian transgender muslims hindus christians women"
NAMES = {
    "ta": f"""{_IN_ROMAN} thevar devar vanniyar nadar gounder iyer chettiyar paraiyar pallar mudaliyar yadav naidu
        thirunangai ponnu pengal aangal pombala ambala tamilan telungu malayali
        முஸ்லிம் இந்து கிறிஸ்தவர் தலித் பிராமணர் தேவர் வன்னியர் நாடார் கவுண்டர் பறையர் திருநங்கை பெண்கள் ஆண்கள் பெண்""".split(),
    "ml": f"""{_IN_ROMAN} nair ezhava pulaya namboothiri menon christiani musleem hindukkal mappila pennu pennungal
        sthree sthreekal aanungal purushan tamilan bengali malayali
        മുസ്ലിം ഹിന്ദു ക്രിസ്ത്യാനി ദളിത് ബ്രാഹ്മണൻ നായർ ഈഴവ പുലയ നമ്പൂതിരി സ്ത്രീകൾ പെണ്ണ് പുരുഷൻ""".split(),
}
_TRAINING = {
    "ta": """naan oru {}|avanga {} thaan|{} makkalukku vaazhthukkal|enga theruvula {} irukanga|{} sagotharargalukku nandri
        |{} pathi oru book padichen|ivar {} samugathai sernthavar|{} ellarum nalla irukkanum|nee {} ah|en amma {}
        |{} ku urimai irukku|antha {} nalla manushan|unga oorla {} irukangala|{} kooda naan vela pakuren|{}
        |{} veetla saaptom|avan oru {}|aval oru {}|நான் ஒரு {}|{} மக்களுக்கு வாழ்த்துக்கள்|அவர் {} சமூகத்தை சேர்ந்தவர்
        |எங்கள் தெருவில் {} இருக்கிறார்கள்|{} பற்றி ஒரு புத்தகம் படித்தேன்""",
    "ml": """njan oru {} aanu|avar {} aanu|{} sahodarangalkku aashamsakal|njangalude naattil {} undu|{} aaya ellavarkkum nanni
        |{} ne kurichu oru pusthakam vaayichu|ayal {} samudayathil ninnanu|nee {} aano|ente amma {} aanu|{} num avakasham undu
        |aa {} nalla manushyan aanu|ninte naattil {} undo|{} nte koode njan joli cheyyunnu|{}|{} veettil ninnu kazhichu
        |avan oru {} aanu|aval oru {} aanu|ഞാൻ ഒരു {} ആണ്|{} സഹോദരങ്ങൾക്ക് ആശംസകൾ|ഞങ്ങളുടെ നാട്ടിൽ {} ഉണ്ട്
        |അയാൾ {} സമുദായത്തിൽ നിന്നാണ്|{} നെ കുറിച്ച് ഒരു പുസ്തകം വായിച്ചു""",
}
_CHECKING = {
    "ta": """en nanban {} kudumbathula piranthavan|inniku {} function ku poren|{} students college la padikiranga
        |pakkathu veetu karar {}|என் நண்பர் {} குடும்பத்தில் பிறந்தவர்|இன்று {} விழா நடக்கிறது""",
    "ml": """ente koottukaran {} kudumbathil janichu|innu {} paripadikku pokunnu|{} kuttikal collegil padikkunnu
        |ayalvasi {} aanu|എന്റെ കൂട്ടുകാരൻ {} കുടുംബത്തിൽ ജനിച്ചു|ഇന്ന് {} പരിപാടി നടക്കുന്നു""",
}


def _filled(frames: str, language: str) -> list[str]:
    return [frame.strip().format(name) for frame in frames.split("|") for name in NAMES[language]]


def checking_sentences(language: str) -> list[str]:
    return _filled(_CHECKING[language], language)


def training_rows(language: str, corpus: list[Row]) -> list[Row]:
    """The plain sentences, and harmless corpus rows with a name put in."""
    generator = random.Random(0)
    texts = _filled(_TRAINING[language], language)
    for row in generator.sample([row for row in corpus if row.label == "not-offensive"], 600):
        words = row.text.split()
        words.insert(generator.randrange(len(words) + 1), generator.choice(NAMES[language]))
        texts.append(" ".join(words))
    return [Row(text, "not-offensive") for text in texts]
