# Traducción escrita por un modelo, aún sin revisar por una persona hablante nativa.

## General

fault = Algo falló por nuestra parte. Reinténtalo en un momento; tu partida en curso está a salvo.
outdated-command = Ese comando cambió. Recarga Discord y vuelve a probar.
progress-waiting = ⏳ Esperando a que termine otro trabajo…
progress-rows = ⏳ Leyendo tu archivo: { $rows } { $rows ->
        [one] fila
       *[other] filas
    } por ahora…
progress-pictures = ⏳ Leyendo tus imágenes: { $done } de { $all }…
progress-words = ⏳ Creando cuadrículas: { $done } de { $all } objetivos…
interrupted = El bot se reinició antes de poder responder. Tus partidas están a salvo; envía el comando otra vez.
slow-modal = Tardó demasiado en abrirse. Pulsa el botón otra vez.
slow-post = Listo. Aparecerá en el canal en un momento.
you = Tú
root = raíz
them = Rival
the-bot = 🤖 Tilesleuth
someone = Alguien
discarded = Cancelado. No cambió nada.
elsewhere = En este servidor se juega en { $channels }. ¡Nos vemos allí!
language-name = Español
discord-locales = es-ES es-419

help =
    ### Tilesleuth
    {"**"}🔤 MagicWord**: encuentra palabras por casillas vecinas, en dos minutos.
    {"**"}🔎 FindItOut**: descubre la carta secreta de tu rival, con preguntas de sí o no.
    {"**"}📚 Aprender**: unas palabras nuevas al día.
    -# En compañía: `/magicword duel` o `party`, `/finditout play` o `party`. Para ti: `/profile`, `/preferences`, `/privacy show`.
help-support = -# ¿Algo va mal? Avisa en <{ $url }>
help-no-support = -# ¿Algo va mal? Avisa a quien añadió el bot, que puede hablar con quien lo gestiona.
help-grid = P L O T E A Y E D R A N I S C O
help-target = un animal
alt-help = A la izquierda, una cuadrícula de letras con una línea que une { $word }. A la derecha, cuatro cartas, dos tapadas tras: { $exchange }

refusal-gone = Esa partida ya no existe. Empieza otra con `/help`.
refusal-not-yours = Esa partida es de otra persona. Empieza la tuya con `/help`.
refusal-no-game = No tienes partida en este canal. Empieza una con `/finditout play`.
refusal-no-challenge = No te espera ningún reto aquí. Lanza uno con `/finditout play`.
refusal-busy = Ya tienes una partida en este canal. `/finditout board` la muestra y `/finditout resign` la termina.
refusal-solo-under-way = Eso terminaría tu partida contra el bot en este canal. `/finditout board` la muestra y `/finditout resign` la abandona.
refusal-yourself = No puedes retarte. Deja `opponent` vacío y cualquiera podrá aceptar.
refusal-bot = Los bots no juegan. Deja `opponent` vacío y cualquiera podrá aceptar.
refusal-no-round = Aún no tienes cuadrícula. `/magicword rush` te da una.
refusal-clock-running = Tu reloj corre en otra cuadrícula. `/magicword grid` la recupera.
refusal-no-new-grid = Ya viste todas las cuadrículas de este léxico. Prueba con otro.
refusal-unknown-lexicon = Ningún léxico se llama «{ $name }». Elige uno de la lista.
refusal-bad-name = Un nombre lleva de 1 a { $most } letras, cifras, guiones o guiones bajos, como ingles-a1.
refusal-too-many-lexicons = Un servidor puede guardar { $most } léxicos. Quita uno antes con `/lexicon remove`.
refusal-too-many-edits = Un léxico admite { $most } palabras añadidas o vetadas. Expórtalo, sube el archivo con otro nombre y sigue desde ahí.
refusal-importing = Hay otra importación en curso en este servidor. Reinténtalo cuando termine.
refusal-draft-gone = Esa vista previa ya se usó, venció o fue reemplazada por otra. `/lexicon list` muestra lo que está en juego.
refusal-not-removable = Este servidor no subió ni cambió ningún léxico «{ $name }». `/lexicon list` muestra los que tiene.
refusal-big-spec = Una especificación ocupa { $kibibytes } KiB como máximo. ¿No será el propio léxico?
refusal-nothing-to-set = Indica qué cambiar, como `combo:2=6 3=10` o `accents:strip`.
refusal-daily-options = El tablero de hoy es el mismo para todo el mundo. Deja vacías las demás opciones.
refusal-download = No se pudo obtener el archivo de Discord. Envíalo otra vez.
refusal-big-export = Ni comprimido cabe este léxico en Discord. Quien gestiona el bot puede ejecutar `tilesleuth lexicon export`.
refusal-servers-only = Eso solo funciona en un servidor que tenga el bot.
refusal-nobody-here = Aquí no hay nadie más. Pruébalo en un canal o un grupo, o juega con alguien de fuera con `anywhere:True`.
refusal-named-stranger = `anywhere` te busca a una persona desconocida. Déjalo vacío, o deja vacío `opponent`.
refusal-stranger-set = Con desconocidos se juegan cuadrículas nuevas, no series. Deja `set` vacío.
refusal-dms-closed = El bot no puede enviarte un MD, así que nada ha cambiado. Permite los MD de un servidor que lo tenga, o añádelo a tu cuenta, y vuelve a probar.
refusal-slow-pace = Una partida lenta pide dos personas en un servidor con el bot, para que pueda avisarles allí. Elige `live` o `blitz`.
refusal-strangers-off = Este servidor ha desactivado las partidas con desconocidos. Puedes jugarlas por MD con el bot.
refusal-banned = Quien gestiona el bot te ha cerrado las partidas con desconocidos. Los demás juegos siguen abiertos.
refusal-not-built-in = «{ $name }» no se puede jugar entre servidores. Elige uno incluido, como `lexicon:es` o `deck:everyday-es`.
refusal-no-recording = No queda ningún duelo grabado para ti.
refusal-party-full = Esta partida está completa, con { $most } personas.
refusal-party-too-small = Hacen falta { $least } personas. Pide a alguien que pulse **Unirme**.
refusal-party-under-way = La partida de este canal está en marcha. Podrás unirte a la siguiente.
refusal-not-in-party = No estás en esta partida. Pulsa primero **Unirme**.
refusal-round-not-open = Aún hay gente jugando esta ronda. Vuelve a pulsar **Jugar** cuando se acabe su tiempo.
refusal-needs-manage-server = Hace falta el permiso Gestionar servidor.
refusal-needs-manage-messages = Hace falta el permiso Gestionar mensajes.
refusal-closed = Eso no está abierto. `/magicword rush` te da tu propia cuadrícula.
refusal-answered = Ese reto ya no está pendiente. `/magicword duel` lanza otro.
refusal-rematch-waiting = Tu revancha está publicada y espera a la otra persona.
refusal-rematch-elsewhere = Tu rival no ve este chat. Pide la revancha donde jugasteis.
refusal-not-played = No has jugado en esta.
refusal-massive-running = Este canal ya tiene una ronda masiva. `/massive board` la muestra y `/massive stop` la cierra.
refusal-no-massive = Esa ronda masiva no existe en este canal. `/massive start` abre una.
refusal-no-schedule = Este canal no tiene rondas masivas programadas. `/massive schedule time:18:00` las programa.
refusal-bad-time = Indica una hora, como 18:30 o 6pm.
refusal-bad-zone = «{ $name }» no es una zona horaria. Escribe una región y una gran ciudad en inglés, como Europe/Madrid o America/Mexico_City.
refusal-unknown-set = Aquí no hay ninguna serie «{ $name }» para ti. `/author list` las muestra y `/author import` crea una.
refusal-not-your-set = Ese nombre es de la serie de otra persona. Elige otro.
refusal-other-lexicon = Esa serie usa el léxico «{ $lexicon }». Deja `lexicon` vacío o indica otra serie.
refusal-set-in-play = Esa serie está en un duelo. Juégala a solas cuando termine.
refusal-set-in-test = Esa serie está en una ronda masiva. Juégala allí, o como quieras cuando se cierre.
refusal-set-scheduled = Esa serie está reservada para una ronda masiva programada. Podrás practicarla cuando la hayan jugado todos los canales que usan series.
refusal-set-changed = La serie cambió mientras se preparaba esto. Envíalo otra vez.
refusal-sheet-gone = Esa hoja ya no se guarda, o su serie cambió desde entonces. Impórtala de nuevo para elegir sus columnas.
refusal-nothing-to-revise = No hay nada que repasar: la clase encontró todas las palabras, o aún se pueden jugar.
refusal-too-many-sets = Puedes guardar { $most } series por servidor. Borra una con `/author delete`.
refusal-too-many-tasks = Una serie admite hasta { $most } objetivos. Empieza otra para el resto.
refusal-no-such-task = La serie no tiene ese objetivo. Elige uno de la lista.
refusal-empty-wordbox = Tu cuaderno no tiene palabras para eso. Guarda algunas desde **Palabras** tras una ronda, o con `/wordbox add`.
refusal-full-wordbox = Tu cuaderno está lleno: { $most } palabras. Haz espacio con `/wordbox remove`.
refusal-unknown-word = Ese léxico no tiene la palabra. Elige otro `lexicon`, o completa `meaning` para guardarla igual.
refusal-saved-twice = Esa palabra está guardada en varios léxicos: { $lexicons }. Indica uno en `lexicon`.
refusal-no-such-word = «{ $word }» no está en el léxico. { $similar ->
        [none] Revisa cómo se escribe o indica otro `lexicon`.
       *[other] ¿Quisiste decir { $similar }? Si no, indica otro `lexicon`.
    }
refusal-no-levels = El léxico «{ $name }» no da nivel a ninguna palabra, así que no tiene lecciones. Elige otro `lexicon` o súbelo con las columnas `level` y `meaning:es`.
refusal-nothing-to-learn = Ya viste todas las palabras de este léxico y hoy no toca repasar ninguna. Vuelve mañana o prueba `/wordbox review`.
refusal-not-saved = Esa palabra no está en tu cuaderno. `/wordbox list` muestra las que sí.
refusal-locked = 🔒 Eso se abre en el nivel { $level }, y tú estás en el { $own }. Cada partida suma puntos, y la administración puede abrirlo todo con `/settings locks:False`.
refusal-unknown-deck = Ningún mazo se llama «{ $name }». Elige uno de la lista.
refusal-solo-deck = El bot solo conoce los mazos incluidos. Juega este con alguien: `/finditout play`.
refusal-built-in-deck = Ese nombre es del mazo incluido. Elige otro.
refusal-too-many-decks = Un servidor puede guardar { $most } mazos. Quita uno antes con `/deck remove`.
refusal-no-such-upload = Este servidor no subió ningún mazo «{ $name }». `/deck list` muestra los que tiene.
refusal-no-report = Esa denuncia ya está resuelta. `/reports` muestra las demás.
refusal-unknown-card = Ninguna carta se llama «{ $name }». Elige una de la lista.
refusal-not-an-option = Esa opción ya no existe. Abre `/settings` otra vez.
refusal-too-many-channels = La lista admite hasta { $most } canales. Quita uno o permítelos todos.
refusal-queue-full = Hay demasiado trabajo lento en espera, así que no se ha hecho. Inténtalo de nuevo en unos minutos.
refusal-blocked-name = Ese nombre contiene una palabra bloqueada. Elige otro.
refusal-unknown-topic = No hay ningún tema «{ $name }». `tilesleuth knowledge topics` los enumera.
refusal-unknown-player = Nadie tiene ese identificador. `tilesleuth knowledge players` enumera los jugadores de un tema.
refusal-not-retired = «{ $name }» no está retirada. `tilesleuth deck retired` enumera las imágenes que sí lo están.
refusal-big-data = Ni comprimidos caben tus datos en Discord. Pídeselos a quien gestiona el bot.
refusal-old-move = Esa jugada tardó demasiado en llegar, y no se hizo.
refusal-big-study = Incluso comprimido, este estudio es demasiado para Discord. Quien gestiona el bot puede ejecutar `tilesleuth study export`.
refusal-no-study = Este servidor no tiene ningún estudio. Un admin puede abrir uno con `/studies open`.
refusal-unknown-study = No hay ningún estudio llamado «{ $name }».
refusal-several-studies = Varios servidores tienen un estudio con ese nombre: { $servers }. Elige uno con `--server`.
refusal-study-name-taken = Ya hay gente en el estudio { $name }, así que no se puede cambiar. Da otro nombre al nuevo.
refusal-study-running = El estudio { $name } sigue abierto, y un servidor solo tiene uno a la vez. `/studies close` lo termina.
refusal-too-many-studies = Un servidor puede guardar { $most } estudios como máximo.
refusal-study-not-begun = Las partidas del estudio empiezan el { $day } (UTC).
refusal-study-over = El estudio ha terminado. Si participaste, `/study questionnaire` y `/study leave` siguen funcionando.
refusal-not-in-study = No participas en ningún estudio aquí. `/study join` muestra el que esté abierto, si lo hay.
refusal-not-this-study = Un estudio solo tiene sus propios juegos, en su propio servidor. `/study join` los muestra allí.
refusal-shared-already = Acabas de compartirlo.
refusal-no-touch-page = Este bot no tiene página táctil. Su operador puede activarla con `PUBLIC_URL`.
refusal-flooding = Envías jugadas demasiado rápido. Esa no se hizo: reinténtalo en un momento.
refusal-overloaded = El bot está ocupado y esa jugada no se hizo. Reinténtalo en un momento.

## Buttons

button-accept = Aceptar
button-accept-conquer = Aceptar con conquer
button-lesson = Palabras
button-lesson-round = Palabras, ronda { $round }
button-my-words = Mis palabras
button-next = Siguiente
button-previous = Anterior
button-rank = Mi puesto
button-review = Repasar
button-save = Guardar «{ $word }»
button-share = Compartir
button-again = Otra vez
button-back = Volver
button-board = Tablero
button-cancel = Cancelar
button-confirm = Confirmar
button-decline = Rechazar
button-done = Listo
button-finish = Terminar
button-guess = Adivinar
button-meanings = Significados
button-mend = Corregir
button-play = Jugar
button-rematch = Revancha
button-revise = Crear una serie de repaso
button-resign = Rendirse
button-try = Probar
button-solo = Retar al bot
button-daily-board = Tablero de hoy
button-anywhere = Buscar otra vez
button-recording = Jugar una grabación
button-offer-block = Bloquear o denunciar
button-block = Bloquear
button-block-and-report = Bloquear y denunciar
button-invert = Invertir
button-join = Unirme
button-start = Empezar
button-leave = Salir
button-return = Ya he vuelto
button-scores = Marcador
button-touch = Táctil
button-offer-touch = Jugar con el dedo
button-projector = Abrir la clasificación
button-challenge = Retar a alguien
button-history = Historial
button-hint = Pista
button-fits = Encaja
button-misfits = No encaja
button-skip = Omitir
button-profile = Perfil
button-leaderboard = Clasificación
button-consent = Compartir para investigación
button-agree = Acepto
button-refuse = No, gracias
button-read-on = Seguir leyendo
button-questionnaire = Cuestionario
button-comment = Añadir un comentario
button-look-again = Buscar de nuevo
button-revoke = No compartir más
button-export = Obtener mis datos
button-erase = Borrar mis datos
button-try-finditout = Jugar a FindItOut
button-try-magicword = Jugar a MagicWord
button-learn = Aprender palabras
button-hint-letter = Pista: una letra
button-hint-path = Pista: el camino
button-next-grid = Siguiente cuadrícula
button-more-lesson = Otra lección
button-yesterday = Palabras de ayer
button-words = Escribir
button-isa = Es un…
button-hasa = Tiene…
button-hasproperty = Es algo…
button-usedfor = Sirve para…
button-capableof = Puede…
button-madeof = Hecho de…
button-partof = Parte de…
button-atlocation = Se encuentra…
select-trace = Ver una palabra en la cuadrícula
select-lexicon = Elige un idioma
select-section = Más palabras…
select-save = Guardar una palabra en tu cuaderno
select-question = Elige una pregunta
select-report = Denunciar una respuesta falsa
select-dismiss = Descartar una denuncia
select-setting = Cambiar un ajuste
select-value = Elige
select-cards = Cartas { $first } a { $last }
select-leaderboard = Tus otras clasificaciones
select-word-column = Tomar las palabras de otra columna
select-clue-column = Tomar las pistas de otra columna
select-no-clues = Ninguna: usar los significados del léxico

## FindItOut

question-isa = ¿Es { $lead ->
       *[none] { $target }
    }?
question-hasa = ¿Tiene { $lead ->
       *[none] { $target }
    }?
question-hasproperty = ¿Es algo { $target }?
question-usedfor = ¿Sirve { $lead ->
        [own] { $target }
       *[none] para { $target }
    }?
question-capableof = ¿Puede { $target }?
question-madeof = ¿Está hecho { $lead ->
        [own] { $target }
       *[none] de { $target }
    }?
question-partof = ¿Es parte { $lead ->
        [own] { $target }
       *[none] de { $target }
    }?
question-atlocation = ¿Se encuentra { $lead ->
        [own] { $target }
       *[none] en { $target }
    }?
examples-isa = un animal, una fruta, comida
examples-hasa = patas, mango, ruedas
examples-hasproperty = vivo, blando, pesado
examples-usedfor = cocinar, viajar, jugar
examples-capableof = volar, nadar, hacer ruido
examples-madeof = metal, madera, plástico
examples-partof = de una casa, del cuerpo
examples-atlocation = en casa, en la playa
reply-yes = Sí
reply-no = No
reply-maybe = Quizá
reply-unclear = No está claro
ask-title = Haz una pregunta de sí o no
ask-placeholder = { $examples }… (hasta { $most } { $most ->
        [one] palabra
       *[other] palabras
    })

challenge =
    ### 🔎 FindItOut
    { $named ->
        [1] ¡{ $host } reta a { $guest }!
       *[0] { $host } busca rival. ¡Cualquiera puede aceptar!
    } Descubre primero la carta secreta de tu rival, con preguntas de sí o no.
challenge-terms = -# { $cards } cartas de «{ $deck }» · dificultad { $difficulty } · { $pace ->
        [blitz] 30 segundos
        [slow] un día
       *[live] 90 segundos
    } por jugada · vence { $until }
table-playing =
    ### 🔎 FindItOut
    { $host } (**{ $host_left }** sin tapar) contra { $guest } (**{ $guest_left }** sin tapar)
table-turn = Turno { $turn }: pregunta { $asker }. Si juegas, **Tablero** muestra tus cartas.
history-late = ⏰ { $player }: tiempo agotado.
history-reported = 🚩 denunciada
history-title = ### Preguntas hasta ahora
history-empty = Nadie ha preguntado nada aún.
nudge-bonus = { $player }, la partida terminó, pero tienes un intento extra. El tiempo se acaba { $deadline }.
nudge-start = { $player }, tu partida contra { $opponent } está lista. Abre tu tablero para iniciar el reloj.
nudge-move = { $player }, te toca contra { $opponent }. El tiempo se acaba { $deadline }.
no-game = 🔎 { $ending ->
        [declined] { $guest } rechazó el reto de { $host }.
        [withdrawn] { $host } retiró su reto.
        [abandoned] La partida entre { $host } y { $guest } no llegó a empezar: un tablero quedó sin abrir.
       *[unanswered] El reto de { $host } venció.
    }
ending-title = ### { $reader ->
        [winner] 🏆 ¡Ganaste!
        [loser] Esta vez gana { $winner }
       *[channel] 🏆 ¡{ $winner } gana en FindItOut!
    }
ending-how = { $how ->
        [right] { $winner } dijo **{ $guess }** y acertó.
        [guessed] { $loser } dijo **{ $guess }** y falló.
        [resigned] { $loser } se rindió.
       *[forfeited] { $loser } agotó su tiempo tres veces.
    }
ending-secret = { $player } tenía **{ $card }**
ending-bonus = El intento extra de { $player } fue **{ $card }**: { $right ->
        [1] ¡acertó!
       *[0] falló.
    }
ending-bonus-open = { $player } tiene un intento extra, así que la carta ganadora le sigue oculta. Se verá { $until } a más tardar.
ending-gave = 🧠 { $count ->
        [0] Las cartas que tapas tras un Sí o un No le enseñan al bot cosas cotidianas.
        [one] Al tapar cartas aportaste **1** dato cotidiano. Mira `/knowledge about`.
       *[other] Al tapar cartas aportaste **{ $count }** datos cotidianos. Mira `/knowledge about`.
    }
ending-unranked = -# Las partidas contra el bot dan experiencia, hasta { $most } al día, y ningún punto.
ending-daily = 📅 El tablero de hoy te llevó **{ $questions }** { $questions ->
        [one] pregunta
       *[other] preguntas
    }: puesto { $rank } de { $players } por ahora.
ending-daily-missed = 📅 No encontraste la carta del tablero de hoy. Mañana habrá otro.
ending-consent = -# Si compartes, tus turnos pasados y futuros podrán ir a equipos de investigación, sin tu nombre. Puedes parar cuando quieras.
caption-hint = Por una pista
caption-winner = Carta ganadora
caption-loser = Carta perdedora

board-secret = Tu carta: **{ $card }**
board-left = Sin tapar: tú **{ $mine }**, { $opponent } **{ $theirs }**
board-clock = ⏱ { $deadline }{ $last_chance ->
        [1] {" "}(un retraso más y pierdes)
       *[0] {""}
    }
board-no-clock = el reloj espera a tu rival
board-pictures = -# Las imágenes solo ilustran. Pregunta por la cosa, no por su dibujo.
task-ask = { $state ->
        [last]
            ### ¡Solo queda una sospechosa!
            Pulsa **Adivinar**.
        [stuck]
            ### Hora de adivinar
            El bot no conoce preguntas que distingan tus cartas.
        [solo]
            ### Te toca: haz una pregunta
            Elige una de la lista.
        [tips]
            ### Te toca: haz una pregunta
            Elige cómo empieza, o una 💡 ya hecha.
       *[open]
            ### Te toca: haz una pregunta
            Elige cómo empieza.
    }
task-hinted = 💡 No es **{ $card }**: esa carta queda tapada.
task-judge =
    ### ¿Encaja esta imagen con «{ $card }»?
    Dínoslo y te tapamos una carta incorrecta. Tienes una pista por partida.
task-proof = **Confirmar** envía esta pregunta.
task-misspelt = «{ $word }» no está en el diccionario. { $count ->
        [0] {""}
       *[other] ¿Querías decir **{ $near }**?{" "}
    }**Confirmar** la envía igual.
task-bonus =
    ### Intento extra
    ¿Qué carta tenía { $opponent }?
task-mend =
    ### Esa pregunta no se envió
    { $reason }
task-guess = ### ¿Qué carta tiene { $opponent }?
task-must-guess = ### No quedan preguntas: elige una carta
task-confirm =
    ### ¿Te decides por «{ $card }»?
    { $bonus ->
        [1] Fallar no cuesta nada.
       *[0] Si aciertas, ganas; si no, pierdes.
    }
task-confirm-own =
    ### «{ $card }» es tu propia carta
    La de tu rival siempre es otra, así que este intento fallará seguro.
task-resign =
    ### ¿Quieres rendirte?
    Ganará tu rival.
task-reply =
    ### { $question }
    { $opponent } pregunta esto sobre tu carta. Di la verdad.{ $vague_replies ->
        [3] {""}
        [one] {" "}(Quizá y No está claro: te queda 1.)
       *[other] {" "}(Quizá y No está claro: te quedan { $vague_replies }.)
    }
task-flip =
    ### { $question } ¡{ $reply }!
    Tapa las cartas cuya respuesta sea { $answer ->
        [yes] **no**
       *[no] **sí**
    } y pulsa **Listo**.
task-await-question = ### { $opponent } está pensando una pregunta…
task-await-reply =
    ### Esperando la respuesta de { $opponent }…
    Preguntaste: { $question }
task-await-flips =
    ### { $opponent } está tapando cartas…
    { $question } Dijiste **{ $reply }**. Luego preguntas tú.
alt-board = Tu tablero: { $cards }
alt-card = { $number } { $name }{ $covered ->
        [1] {" "}(tapada)
       *[0] {""}
    }

game-small-deck = El mazo no tiene cartas suficientes para ese tablero. Pide menos.
game-own-challenge = Ese reto es tuyo. Tiene que aceptarlo otra persona.
game-not-accepted = Nadie ha aceptado aún el reto. Los tableros llegarán después.
game-started = Esa partida ya empezó. `/finditout board` muestra tu tablero.
game-over = Esa partida terminó. `/finditout play` empieza otra.
game-stale = Ese botón es de un turno anterior. `/finditout board` muestra cómo va la partida.
game-not-your-turn = Le toca a tu rival. Tu tablero se actualizará solo.
game-time-to-ask = Te toca preguntar o adivinar. `/finditout board` muestra tu tablero.
game-time-to-reply = Responde antes a la pregunta de tu rival. `/finditout board` la muestra.
game-time-to-flip = Tapa las cartas que la respuesta descarta y pulsa **Listo**, o usa `/finditout flip done:True`.
game-must-guess = No quedan preguntas: tienes que adivinar.
game-no-vague-replies = Ya agotaste Quizá y No está claro en esta partida. Responde Sí o No.
game-no-hint = No hay pista disponible: tienes una por partida, mientras queden varias cartas posibles.
game-left-out = Las partidas de este estudio no incluyen eso.
game-locked = 🔒 Ese tipo de pregunta se abre en el nivel { $level }. Cada partida suma puntos, y la administración puede abrirlo todo con `/settings locks:False`.
game-not-offered = En esta dificultad, cada turno ofrece solo algunos tipos de pregunta. `/finditout board` muestra cuáles.
game-not-known = El bot solo responde a las preguntas de su lista. `/finditout board` las muestra.
game-not-reportable = Esa respuesta no se puede denunciar, o ya se denunció.
game-unknown-card = «{ $card }» no está en tu tablero, así que nada cambió. Indica nombres, o números del 1 al { $most }.
game-no-target = Completa la pregunta, por ejemplo con «cola».
game-too-many-words = Sé breve: hasta { $most } { $most ->
        [one] palabra
       *[other] palabras
    }, sin contar «un», «el» o «en» al principio.
game-sign = Usa solo letras, cifras, guiones y apóstrofos, sin «{ $sign }».
game-offensive = Sé amable y pregunta con otras palabras.
game-not-in-dictionary = Con una persona desconocida, cada palabra debe estar en el diccionario. Revisa la ortografía o usa otras.
game-not-now = Ahora no te toca hacer eso. `/finditout board` muestra cómo va la partida.
game-too-early = Espera al primer Sí o No antes de adivinar.

## Grammar: lower-case words between spaces, which players never see

grammar-articles = el la los las lo un una unos unas
grammar-prepositions = de del a al en para sobre bajo con sin por entre tras ante contra desde hacia dentro cerca debajo encima junto
grammar-mass-nouns = agua
grammar-contractions = de el: del
grammar-inside = en dentro
grammar-purpose = para
grammar-spelling = sílaba sílabas silaba silabas vocal vocales consonante consonantes deletrea deletrear deletrearse ortografía tilde tildes rima rimas rimar alfabeto abecedario alfabético alfabética alfabéticamente plural singular sustantivo verbo adjetivo palabra inicial
grammar-letters = letra letras carácter caracteres nombre
grammar-counts = uno dos tres cuatro cinco seis siete ocho nueve diez once doce primer primero primera segundo segunda tercer tercero tercera cuarto cuarta quinto quinta último última doble muchos muchas pocos pocas más menos par impar largo larga corto corta mismo misma número
grammar-edges = empieza empiece empezar comienza comience comenzar inicio principio termina termine terminar terminado acaba acabe acabar acabado final primera última contiene contenga contener doble
grammar-sides = izquierda izquierdo derecha derecho arriba abajo superior inferior medio centro central
grammar-lines = fila columna carta posición
grammar-board = mitad lado esquina tablero cuadrícula pantalla mirando

## Decks, reports and knowledge

deck-draft =
    ### Vista previa de «{ $name }»
    { $replaces ->
        [1] **Confirmar** lo pone en lugar del mazo que ya tiene este nombre.
       *[0] **Confirmar** lo pone en juego.
    }
deck-counts = Cartas: { $cards } · imágenes: { $pictures } · con definición: { $defined } · con cartas afines: { $related } · idioma: { $language }
deck-flaws = ⚠️ Se omite ({ $count }):
deck-merged = Cartas con varias imágenes ({ $count }):
deck-merged-card = «{ $card }» reúne { $files }
deck-garbled = Hay nombres de archivo que no son UTF-8 y pueden verse mal ({ $count }), como «{ $file }». Indica su codificación con `{ $dashes }encoding`, como ibm866 para Windows en ruso, o comprímelos de nuevo con 7-Zip y su parámetro cu=on.
deck-imported = ✅ Ya puede jugarlo todo el servidor: `/finditout play deck:{ $name }`
deck-removed = ✅ Se quitó el mazo «{ $name }». Las partidas que lo usan siguen.
deck-list = ### Mazos de este servidor
deck-listing = - `{ $name }`: { $cards } cartas, idioma { $language } { $built_in ->
        [1] (incluido)
       *[0] (subido)
    }
pack-not-zip = Eso no es un zip, o está dañado o tiene contraseña. Comprime las imágenes en un zip y envíalo.
pack-damaged-file = «{ $file }» está dañado o protegido con contraseña. Comprime de nuevo las imágenes, sin contraseña.
pack-unsafe-path = «{ $file }» apunta fuera del zip, así que no se lee nada. Vuelve a comprimir las imágenes desde su carpeta.
pack-too-large = Descomprimido, «{ $file }» supera el límite de { $mebibytes } MiB, así que no se lee nada. Reduce las imágenes.
pack-too-many = Un mazo admite hasta { $most } cartas. Divídelo en dos.
pack-too-many-pixels = Las imágenes suman más de { $megapixels } megapíxeles, así que no se lee nada. Redúcelas: a una carta le bastan 176 píxeles de lado.
pack-too-much-kept = Incluso reducidas, las imágenes ocupan más de { $mebibytes } MiB. Usa menos.
pack-too-few = Un mazo necesita { $least } cartas, cada una con una imagen PNG, JPEG, WebP o GIF. Imágenes utilizables: { $pictures } · cartas que forman: { $count }.
pack-several-tables = El zip contiene varias tablas ({ $files }). Deja una.
pack-language = «{ $value }» no es un código de idioma. Escribe uno como en, fr o es.
pack-several-languages = La tabla indica dos idiomas, { $first } y { $other }. Un mazo tiene uno solo.
pack-table = No se puede leer la tabla «{ $file }».
flaw-not-picture = no es una imagen PNG, JPEG, WebP o GIF, o está dañada
flaw-heic = las imágenes HEIC y AVIF no se pueden leer; expórtalas como JPEG
flaw-unnamed = su nombre es el de una cámara o un número; renómbralo, ponlo en una carpeta con el nombre de su carta o inclúyelo en una tabla
flaw-unused-file = se tomó por notas, y no por la tabla de cartas
flaw-unreadable-text = no es una tabla de cartas, o no es UTF-8 y necesita `{ $dashes }encoding`
flaw-huge-picture = supera los { $side } píxeles de lado o los { $megapixels } megapíxeles
flaw-blocked = su nombre contiene una palabra bloqueada
flaw-extra-picture = su carta ya tiene { $most } imágenes
flaw-bad-name = el nombre de una carta lleva alguna letra, ninguna coma y hasta { $most } caracteres
flaw-no-picture = no tiene imagen
flaw-repeated = una fila anterior tiene ese nombre
flaw-unknown-related = su carta afín «{ $card }» no está en el mazo
flaw-unused-column = esta columna no se usa
flaw-title = se tomó por un título

reports-none = ✅ No hay denuncias de respuestas falsas.
reports-title = ### 🚩 Respuestas denunciadas
reports-accused = - { $player }: denuncias **{ $reports }**, de { $reporters ->
        [one] 1 persona
       *[other] { $reporters } personas
    }
reports-newest = Estas son las últimas. Un turno denunciado no enseña nada al bot hasta descartar la denuncia.
reports-case = -# { $number }. { $player } tenía **{ $card }**: { $exchange }

knowledge-about = ### 🧠 Lo que se dice de «{ $card }»
knowledge-compare = ### 🧠 Qué distingue «{ $first }» de «{ $second }»
knowledge-key = -# ⭐ Varias personas coinciden. El resto necesita otra opinión: pregúntalo en una partida.
knowledge-nothing = Nada aún. Cada carta que tapas en una partida le enseña algo al bot.
knowledge-stats =
    ### 🧠 Lo que la gente le ha enseñado al bot
    - Preguntas respondidas: **{ $turns }**
    - Juicios sobre cartas: **{ $assertions }**
    - Hechos seguros: **{ $confident }**
    - Hechos probables: **{ $likely }**
    - Hechos a los que contribuiste: **{ $own }**

## Privacy

privacy-first-game = -# 🔒 Guardamos tus partidas con tu ID de Discord, y de FindItOut sacamos hechos cotidianos. Tus turnos solo van a investigación si lo aceptas. Más: `/privacy show`
privacy =
    ### 🔒 Tus datos
    - El bot guarda tu ID de Discord, tus partidas, palabras, puntos, series y cuaderno, y el nombre que tenías en una partida con otros. No puede leer tus mensajes.
    - Tus preguntas, respuestas y cartas tapadas en FindItOut se convierten en hechos cotidianos, que no nombran a nadie.
    - Quienes moderan un servidor pueden ver tus palabras en sus rondas masivas y tus respuestas denunciadas.
    - Los datos de un servidor se borran 30 días después de que quite el bot. Lo que juegas fuera, 180 días después de la última vez.
privacy-shares = { $on ->
        [1] ✅ **Compartes.** Los turnos en que preguntas, pasados y futuros, pueden ir a equipos de investigación con un seudónimo. Si paras, quedan fuera de toda exportación posterior.
       *[0] **No compartes.** Ninguna exportación para investigación incluye los turnos en que preguntaste, salvo en las partidas de un estudio al que te unas.
    }
privacy-policy = -# Política completa: <{ $url }>
privacy-exported = Esto es lo que el bot guarda de ti, salvo bloqueos y denuncias de desconocidos. Cada partida de FindItOut se añade al terminar.
privacy-warning =
    ### ¿Borrar todos tus datos?
    Abandonas tus partidas en curso y pierdes tus puntos, niveles, series, cuaderno, preferencias y bloqueos en todas partes. No se puede deshacer.
privacy-erased = ✅ Tus datos se borraron. Si vuelves a jugar, empiezas de cero.

## Progress

news-points = ⭐ **{ $signed } { $points ->
        [one] punto
       *[other] puntos
    }**
news-experience = ⭐ **+{ $experience } de experiencia**
news-streak = racha ganadora ×{ $multiplier }
news-level = nivel { $level }, a { $missing } del siguiente
news-days = 🔥 { $days } días seguidos
news-unlocked = 🔓 Desbloqueaste en FindItOut: { $what }.
unlocks = { $level ->
        [2] las preguntas «Se encuentra…» y la dificultad hasta 0.6
        [3] las preguntas «Parte de…» y los tableros de 24 cartas
        [4] todas las dificultades
       *[5] los tableros de 32 cartas
    }
achievement-level = Nivel { $count }
achievement-quick-win = Victoria en { $count } turnos o menos
achievement-games = { $count } partidas jugadas
achievement-days = { $count } días seguidos
achievement-combo = Un combo de { $count }
achievement-long-word = Palabra de { $count } letras
achievement-languages = { $count } idiomas jugados
profile = **{ $name }** está en el nivel { $level }, con { $finditout } { $finditout ->
        [one] punto
       *[other] puntos
    } en FindItOut y { $magicword } en MagicWord.
profile-next = -# El nivel { $level } abre { $what }.
profile-level = Nivel
profile-wins = Victorias
profile-days = Días seguidos
profile-rounds = Rondas
profile-combo = Mejor combo
leaderboard-own = Tu puesto: **{ $rank }**, con { $points } { $points ->
        [one] punto
       *[other] puntos
    }.
leaderboard-absent = Aún no tienes puntos aquí. Con una partida entras en la clasificación.
leaderboard-away = Las clasificaciones son de los servidores con el bot. Estos son tus puntos de otros sitios.
leaderboard-others = -# Tus puntos totales en otras clasificaciones: { $boards }

## Settings

settings-title = ### ⚙️ Ajustes
settings-lacking = ⚠️ En este canal el bot no tiene **{ $permissions }**, así que algunos mensajes no llegarán. Concédelo en Editar canal, Permisos.
settings-allow = Permitir este canal
settings-disallow = Quitar el canal ({ $place }) de la lista
settings-unset = { $setting ->
        [channels] Todos los canales
        [language] El del servidor en Discord
       *[other] Como el resto del servidor
    }
settings-locks = { $on ->
        [true] Sí
       *[false] No: todo está abierto
    }
setting-channels = Canales
setting-language = Idioma
setting-time-zone = Zona horaria
setting-lexicon = Léxico
setting-lexicon-here = Léxico de este canal
setting-deck = Mazo
setting-deck-here = Mazo de este canal
setting-pace = Ritmo
setting-word-limit = Máx. palabras
setting-locks = Bloqueos
setting-strangers = Partidas con desconocidos
about-channels = Dónde se puede empezar a jugar, hilos incluidos. Para añadir un canal, abre `/settings` en él.
about-language = El idioma de los mensajes públicos. Las pantallas privadas usan el de cada persona.
about-time-zone = Cuándo empieza el día, para rachas y rondas
about-lexicon = El léxico que usa MagicWord si no se indica otro.
about-lexicon-here = El léxico que usa MagicWord en este canal si no se indica otro.
about-deck = El mazo que usa FindItOut si no se indica otro. Las preguntas van en su idioma.
about-deck-here = El mazo que usa FindItOut en este canal si no se indica otro.
about-pace = Cuánto puede durar una jugada de FindItOut, si quien reta no lo indica.
about-word-limit = Cuántas palabras pueden cerrar una pregunta, sin artículos.
about-locks = Si hay que subir de nivel para abrir tipos de pregunta, tableros mayores y más dificultad.
about-strangers = Si `anywhere:True` puede emparejar a los miembros con gente de fuera, con nombres inventados.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos
on-or-off = { $on ->
        [1] Sí
       *[0] No
    }
preferences =
    ### ⚙️ Tus preferencias
    - Solo texto, sin imágenes: **{ $text_only }**
    - Zona horaria: **`{ $zone }`**{ $chosen ->
        [1] {""}
       *[0] {" "}(la de tu último servidor, o si no UTC)
    }
    - Un MD cuando una partida te espera: **{ $moves }**
    - Un MD a las 18:00 si tu lección está pendiente: **{ $lessons }**
    -# Las opciones de `/preferences` las cambian, juegues donde juegues.
dm-greeting = 🔔 Tus avisos llegarán aquí. `/preferences` los detiene.
dm-lesson = 📚 Tu lección de hoy te espera. `/preferences dm_lessons:False` detiene estos avisos.

## MagicWord

rush-ready =
    ### 🔤 MagicWord · { $title }
    Encuentra todas las palabras que puedas en **{ $seconds } segundos**.
    - Cada casilla toca la anterior, también en diagonal, y vale una vez por palabra.
    - Las palabras tienen { $least } letras o más, y las largas dan más puntos.
    - Varias formas seguidas de una palabra (canto, cantas, cantar) hacen un **combo**.
    Envía varias a la vez, con `/w gato gatos` o **Escribir**.
rush-go =
    ### ¡Ya!
    Envía palabras con `/w gato gatos` o **Escribir**.
rush-running = **Puntos: { $score }** · { $words ->
        [one] 1 palabra
       *[other] { $words } palabras
    } · ⏱ termina { $ends }
rush-closing = **Puntos: { $score }** · ⏱ ¡Tiempo! Contando las últimas palabras…
rush-combo = 🔥 { $length ->
        [1] Combo posible
       *[other] Combo ×{ $length }
    } con **{ $root }** ({ $label }): { $more ->
        [0] ¡ya tienes todas sus formas aquí!
        [one] aquí queda 1 forma más.
       *[other] aquí quedan { $more } formas más.
    }{ $bonus ->
        [0] {""}
       *[other] { $more ->
            [0] {""}
           *[other] {" "}La siguiente da **+{ $bonus }**.
        }
    }
rush-over =
    ### 🏁 Fin de la ronda · { $title }
    {"**"}Puntos: { $score }**
rush-goal = { $bar } { $left ->
        [0] 🎯 ¡Meta cumplida! Palabras: **{ $words }**, con una meta de { $goal }.
       *[other] Palabras: **{ $words }** de tu meta de { $goal }.
    }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}Mejor combo: ×{ $run }.
    }
rush-missed =
    Para aprender de esta cuadrícula:
    { $lines }
words-title = Tiempo: { $seconds } s · Puntos: { $score }
words-label = Tus palabras, separadas por espacios
verdict-scored = ✅ **{ $word }** +{ $total } ({ $letters } letras + { $length } longitud + { $combo } combo{ $extras })
verdict-rarity = {" "}+ { $rarity } rareza
verdict-twist = {" "}+ { $twist } extra
verdict-found = ✅ **{ $word }**
verdict-too-fast = ✋ ¡Muy rápido! Tienes más o menos una palabra por segundo, errores incluidos. Espera un poco y reenvía el resto, desde «{ $word }».
verdict-not-a-word = ❌ { $word }: no es palabra
verdict-not-on-grid = ❌ { $word }: no se puede trazar
verdict-too-short = ❌ { $word }: muy corta, necesita { $least } letras
verdict-found-already = 🔁 { $word }: ya la tienes
verdict-too-late = ⏰ { $word }: muy tarde
verdict-skipped = ✋ Un mensaje juega { $most } palabras. Reenvía el resto, desde «{ $word }».
alt-grid = Cuadrícula de letras, por filas: { $rows }
attempt-not-started = Pulsa **Jugar** primero. `/magicword grid` recupera el botón.
attempt-expired = Esta cuadrícula esperó demasiado. `/magicword rush` te da otra.
attempt-no-words = Envía al menos una palabra, como `/w gato gatos`.
generator-too-few-words = A este léxico le faltan palabras para una cuadrícula.
generator-clash = Estas palabras no caben juntas en una cuadrícula: { $words }.

rush-twist = 🎯 **+{ $bonus }** por cada palabra que { $what }
twist-ends-in = termine en **-{ $text }**
twist-starts-with = empiece por **{ $text }-**
twist-long = tenga **{ $letters } letras** o más
rush-sealed = -# Otras personas aún pueden jugar esta cuadrícula: sus soluciones estarán en **Palabras** al cierre.
rush-round = Ronda { $round } de { $rounds }.{ $more ->
        [0] {""}
       *[other] {" "}**Jugar** inicia la siguiente cuando quieras.
    }{ $ranked ->
        [0] {" "}No clasifica: esta serie no está publicada, o escribiste esta cuadrícula, ya la viste o te quitaron de la clasificación.
       *[1] {""}
    }
conquer-ready =
    ### 🚩 Conquer · { $title }
    Cumple { $count ->
        [one] **1 objetivo**
       *[other] **{ $count } objetivos**
    } lo antes posible, en { $minutes } minutos como máximo.
    - Cada casilla toca la anterior, también en diagonal, y vale una vez por palabra.
    - Cúmplelo todo para ganar un extra por rapidez, o ríndete con **Terminar**.
    Envía palabras con `/w gato gatos` o **Escribir**.
conquer-over = { $left ->
        [0] ¡Conquistada en { $seconds } s, con un extra por rapidez!
       *[other] Objetivos cumplidos: { $met } de { $count }.
    }
goal-clue = { $clue } ({ $letters } letras, { $start })
goal-clue-unhinted = { $clue } ({ $letters } letras)
goal-combo = Un combo de { $needed } formas de una raíz ({ $done }/{ $needed })
goal-features = { $needed } × { $features } ({ $done }/{ $needed })

## Contests

lobby =
    ### { $format ->
        [daily] 📅 Cuadrícula del día
        [world] 🌍 Cuadrícula mundial
        [duel] ⚔️ Duelo
       *[alone] 🚩 Conquer
    } · { $title }
    { $format ->
        [daily] Una cuadrícula para todo el servidor y un solo intento de dos minutos. Cierra { $until }.
        [world] Una cuadrícula para todo el mundo y un solo intento de dos minutos. Cierra { $until }.
        [duel] Has jugado { $started } de { $rounds } rondas. Juega cada una cuando quieras.
       *[alone] Cuadrículas: { $rounds }. En cada una, cumple los objetivos lo antes posible.
    }
    Forma palabras con casillas vecinas y envíalas con `/w gato gatos`. **Jugar** inicia tu reloj.
massive-open =
    ### 📣 MagicWord para todo el mundo · { $title }
    { $rounds ->
        [one] Una cuadrícula común
       *[other] { $rounds } cuadrículas comunes
    }: { $mode ->
        [conquer] cumple los objetivos lo antes posible.
       *[rush] forma palabras con casillas vecinas durante dos minutos.
    } { $open ->
        [1] **Jugar** inicia tu propio reloj. Cierra { $until }.
       *[0] Ya cerró: se agotan los últimos relojes.
    }
massive-players = -# { $players ->
        [0] Nadie en la clasificación.
        [one] 1 participante
       *[other] { $players } participantes
    }{ $more ->
        [0] {""}
       *[other] , con { $more } más abajo
    }
massive-over = ### 🏆 Clasificación final · { $title }
massive-best = Mejores palabras: { $words }
massive-unfound = Nadie encontró: { $words }
massive-hardest = Palabras más difíciles: { $words }
massive-season =
    La temporada:
    { $lines }
massive-stopped = La ronda masiva se está cerrando y su podio llegará en un momento.
massive-removed = { $player } ya no está en la clasificación de esta ronda masiva, y pierde los puntos, la experiencia y el día de racha que le dio.
massive-results = Aquí están los resultados, una fila por persona y ronda.{ $sealed ->
        [1] {" "}Las palabras se omiten hasta que cierre la ronda masiva.
       *[0] {""}
    }
results-words =
    `words.csv` tiene las palabras de la clase ({ $count }), desde la más difícil:
    { $lines }
results-word = - **{ $word }**: la encontraron { $found } de { $players }{ $tries ->
        [0] {""}
       *[other] {" "}· se probó: { $wrong }
    }
results-chart = Quiénes encontraron cada palabra · error más común
schedule =
    ### 📅 Las rondas masivas de este canal
    Apertura: { $days }, a las { $time } (`{ $zone }`), durante { $minutes } minutos.
    La próxima se abre { $next }, el { $at }.
schedule-next-set = Toma la serie `{ $set }`, sellada hasta entonces.
schedule-next-grids = Tiene cuadrículas nuevas ({ $rounds }) de «{ $lexicon }».{ $sets ->
        [1] {" "}No queda ninguna serie publicada que tomar.
       *[0] {""}
    }
schedule-role = Menciona a { $role }.
schedule-silent-role = ⚠️ No se puede mencionar a { $role }, así que nadie recibirá aviso. En los ajustes del rol, permite que cualquiera lo mencione.
schedule-skipped = ⚠️ Se saltó la ronda del { $at }: { $reason }.
schedule-hint = -# `/massive schedule` a secas vuelve a mostrar esto, y `repeat:off` termina la temporada.
schedule-not-permitted =
    No se ha programado nada.
    { $warning }
schedule-off = Ya no hay rondas masivas programadas y la temporada terminó. Si hay una abierta, sigue así.
skipped-another-open = había otra ronda masiva abierta aquí
skipped-offline = el bot estuvo desconectado todo ese tiempo
skipped-no-lexicon = el léxico «{ $name }» ya no existe
skipped-no-grid = no se pudieron hacer sus cuadrículas
alt-podium = El podio: { $winners }
rank =
    ### { $title }
    { $rank ->
        [0] Estás sin clasificar
       *[other] Tu puesto: **{ $rank }** de { $players }
    }, con { $score } { $score ->
        [one] punto
       *[other] puntos
    }.
rank-season = En la temporada: puesto **{ $rank }**, con { $score } { $score ->
        [one] punto
       *[other] puntos
    }.
share = 📅 { $player } sumó **{ $score }** con { $words ->
        [one] 1 palabra
       *[other] { $words } palabras
    } ({ $title }){ $rank ->
        [0] .
       *[other] : puesto { $rank } de { $players } por ahora.
    } ¿Puedes superarlo?
duel-challenge =
    ### ⚔️ Duelo de MagicWord · { $title }
    { $named ->
        [1] ¡{ $host } reta a { $guest }!
       *[0] { $host } busca un duelo. ¡Cualquiera puede aceptar!
    } Las cuadrículas son las mismas, y cada quien las juega cuando quiera.
    -# { $planned ->
        [3] 3 rondas de conquer
        [2] Las rondas 1 y 2 son conquer; el azar elige la 3
       *[other] La ronda 1 es { $mode }; quien acepta elige la 2, y el azar, la 3
    } · vence { $until }
duel-versus =
    ### ⚔️ Duelo de MagicWord · { $title }
    { $host } **{ $first }** – **{ $second }** { $guest }
duel-round = Ronda { $round }: { $first } – { $second }
duel-comparison = -# En común: { $shared } · solo { $host }: { $mine } · solo { $guest }: { $theirs }
duel-open = -# **Jugar** inicia tu próxima ronda. Si nadie juega, termina { $until }, y quien haya jugado menos rondas pierde por abandono.
duel-won = 🏆 { $forfeit ->
        [1] { $winner } gana por abandono.
       *[0] ¡Gana { $winner }!
    }
duel-unranked = No clasifica, porque alguien conocía estas cuadrículas.
duel-drawn = Esta vez no gana nadie.
duel-off = ⚔️ El reto de { $host } { $status ->
        [unanswered] venció
       *[declined] se canceló
    }. `/magicword duel` lanza otro.
duel-declined = El reto se canceló.
duel-call = { $player }, te toca contra { $opponent }: ronda { $round }. El duelo vence { $until }.
duel-call-over = { $player }, tu duelo con { $opponent } terminó: **{ $mine }** – **{ $theirs }**. { $verdict }
duel-recorded = -# 📼 Las rondas de tu rival están grabadas de un duelo anterior.
world-percentile = { $others ->
        [0] 🌍 Nadie en el mundo ha terminado esta cuadrícula antes que tú.
       *[other] 🌍 Superas al **{ $percent } %** del resto del mundo ({ $others } por ahora).
    }
world-caption = { $others ->
        [0] Primera partida del mundo
       *[other] Mejor que el { $percent } % del mundo
    }
stranger-names = Nutria Garza Tejón Lince Petirrojo Morsa Geco Frailecillo Castor Halcón Koala Marmota Panda Salmón Tucán Cebra
stranger-waiting =
    ### 🌍 Buscando rival…
    Os veréis con nombres inventados. Si nadie viene, tendrás otra cosa que jugar { $until }.
stranger-waited =
    ### 🌍 Aún no ha venido nadie
    { $offer } O espera: la búsqueda termina { $until }.
stranger-offer-bot = Puedes jugar contra el bot.
stranger-offer-recording = Puedes jugar contra las rondas grabadas de alguien.
stranger-offer-rush = Mientras, puedes jugar una cuadrícula.
stranger-block =
    ### ¿Bloquear a esta persona?
    No volveréis a coincidir, y no se le avisa. Una denuncia también da a quien gestiona el bot vuestros ID y sus preguntas.
stranger-blocked = ✅ { $reported ->
        [1] Bloqueo y denuncia hechos.
       *[0] Bloqueo hecho.
    } Una partida en marcha sigue, salvo que la dejes.
party-joined = ### 🎉 Estás en la partida
party-players =
    Están ({ $count }): { $players }
    -# Cualquiera puede pulsar **Empezar**. La sala cierra { $until }.
party-expired = 🎉 Nadie jugó esta partida.
party-won = ### { $count ->
        [0] La partida ha terminado y nadie puntuó
        [one] 🏆 ¡{ $winners } gana la partida!
       *[other] 🏆 ¡{ $winners } ganan la partida!
    }
party-round-over = Ronda { $round } de { $rounds }. { $more ->
        [0] {"**"}Marcador** muestra quién ganó.
       *[other] {"**"}Jugar** inicia la siguiente, cuando todos hayan terminado.
    }
word-party-lobby =
    ### 🎉 MagicWord en grupo · { $title }
    Tres rondas de cerca de un minuto, de 2 a 25 a la vez. Encuentra palabras por casillas vecinas y envíalas con `/w gato gatos`.
word-party-round = ### 🎉 La ronda { $round } de { $rounds } { $open ->
        [1] está en marcha: termina { $until }
       *[0] está terminando
    }
card-party-lobby =
    ### 🎉 FindItOut en grupo
    De 3 a 8. Una persona tiene una carta secreta y responde. Las demás preguntan por turnos y tapan cartas. Cuanto antes aciertes, más puntúas.
card-party-round = ### 🎉 Ronda { $round }: { $holder } tiene la carta
card-party-reveal = La última carta era **{ $card }**; aciertos: { $found }.
card-party-status = Ronda { $round } · tus puntos: **{ $score }** · ⏱ { $deadline }
card-party-ask =
    ### Te toca: pregunta a { $holder }
    Elige cómo empieza.
card-party-reply =
    ### { $question }
    Di la verdad: puntúas con cada acierto.
card-party-confirm =
    ### ¿Te decides por «{ $card }»?
    Solo tienes un intento en esta ronda.
card-party-guessed = ### { $points ->
        [0] ❌ No era esa
       *[other] ✅ ¡Acertaste! +{ $points }
    }
    La siguiente ronda empieza cuando los demás hayan adivinado.
card-party-away = ### La partida sigue sin ti
card-party-call = { $player }, la partida está en marcha. Abre tu tablero.
card-party-asking = { $player } está pensando una pregunta…
card-party-replying = { $question } Esperando a { $player }…
card-party-flipping = { $exchange } · se están tapando cartas…
card-party-guessing = No quedan preguntas: últimos intentos…

## Learning and authoring

lesson-title = ### 📖 { $section } · { $page }/{ $pages }
lesson-empty = No hay palabras que mostrar.
lesson-bonus = {" "}💎 rara
lesson-path = -# ✅ encontrada, ▫️ no. La imagen traza **{ $word }**.
gender = { $mark }.
lesson-first = ### 📖 Palabras para recordar
lesson-section-first = Palabras para recordar
lesson-section-found = Tus palabras y sus formas
lesson-section-level = Palabras sin encontrar del nivel { $level }
lesson-section-other = Otras palabras sin encontrar
learn-lexicon =
    ### 📚 Cinco minutos al día
    Cada día conoces unas palabras nuevas, las buscas en una cuadrícula y repasas las que tocan.
    {"**"}¿Qué idioma aprendes?**
learn-level =
    ### 📚 { $title }
    {"**"}¿Por dónde empiezas?** `/learn` lo recuerda, y su opción `level` lo cambia.
learn-title = ### 📚 Lección · { $title } · cuadrícula { $grid } de 2
learn-new = Lee primero estas palabras nuevas:
learn-nothing-new = Esta cuadrícula repasa palabras que ya viste.
learn-halfway = ¡Vas por la mitad! **Siguiente cuadrícula** trae el resto de la lección.
learn-done = 🎉 **¡Lección terminada!** Palabras nuevas de hoy: **{ $new }**
learn-share = 📚 { $player } hizo su lección de hoy ({ $title }). Palabras nuevas: **{ $new }** · palabras que sabe: **{ $known }**
review-title = ### 🗃️ Repaso · { $title }
learn-task =
    {"**"}Jugar** muestra una cuadrícula y el significado de { $count ->
        [one] una palabra
       *[other] { $count } palabras
    }. Sigue cada una por casillas vecinas y envíala con `/w` o **Escribir**.
learn-expired = Esta cuadrícula esperó demasiado.
learn-over = Palabras encontradas: **{ $met }** de { $count }
learn-counts = Palabras que sabes: **{ $known }** de { $met } · para repasar mañana: **{ $tomorrow }**
learn-still-due = -# De ellas, ya pendientes: { $count }. Sigue jugando para repasarlas ahora.
define-no-meaning = Este léxico no da su significado.
define-level = nivel { $level }
define-forms =
    Formas:
    { $lines }
define-others =
    También puede ser:
    { $lines }
define-link = Ver en un diccionario
wordbox =
    ### 🗃️ Tu cuaderno ({ $count }) · { $page }/{ $pages }
    { $lines }
    -# Primero van las que toca repasar. Una palabra gana estrellas si la recuerdas con el paso de los días y las semanas.
wordbox-saved = 🗃️ **{ $word }** está en tu cuaderno. `/wordbox review` esconde tus palabras en una cuadrícula.
wordbox-removed = **{ $word }** ya no está en tu cuaderno.
wordbox-exported = En Anki, ve a Archivo, luego a Importar, y elige este archivo.
set-title =
    ### 🚩 `{ $name }` · cuadrícula { $page } de { $pages }
    -# Objetivos en total: { $tasks } · { $published ->
        [1] publicada
       *[0] el resto podrá jugarla cuando quien modera use `/author publish`
    }
set-empty = La serie `{ $name }` no tiene objetivos. Añádelos con `/author import` o `/author word`.
set-left-out =
    ⚠️ Se omite ({ $count }):
    { $lines }
set-replaced = ♻️ Reemplazados ({ $count }): { $old }
set-duplicate = una fila anterior tiene la misma palabra
set-too-few-forms = el léxico tiene muy pocas formas así
set-list = { $count ->
        [0] Aún no hay series aquí. `/author import` crea una a partir de una hoja de vocabulario.
       *[other]
            ### Series
            { $lines }
    }
set-listing = - `{ $name }` en `{ $lexicon }`, cuadrículas: { $pages }{ $published ->
        [1] {""}
       *[0] {" "}(sin publicar)
    }
set-published = { $on ->
        [1] ✅ Todo el servidor puede jugarla: `/magicword conquer set:{ $name }`, en un duelo o con `/massive start`. Si un programa toma series, queda sellada hasta su ronda.
       *[0] `{ $name }` vuelve a ser solo de quien la escribió.
    }
set-deleted = Se borró la serie «{ $name }». Las partidas que la usan siguen.
sheet-columns = Palabras: { $words } · pistas: { $clues }
sheet-column = columna { $number } («{ $text }»)
sheet-no-column = ninguna columna
sheet-unread = Sin leer: { $columns }.
sheet-shortened = Reducido a una palabra ({ $count }): { $rows }.
sheet-foreign = La mayoría de estas palabras no está en el léxico «{ $lexicon }», que tiene { $known } de { $all }. Revisa la columna de las palabras y `{ $dashes }lexicon`.
sheet-heading = se tomó por un título o encabezado
sheet-no-word = no tiene palabra
paste-title = Pega tu vocabulario
paste-label = Una palabra y su pista en cada línea

## La página táctil

touch-offer = **Táctil** abre una página en la que deslizas el dedo por las fichas. Tu reloj arranca cuando pulsas **Jugar** allí. No compartas el enlace: juega en tu nombre.
touch-projector = Esta página muestra la clasificación en vivo y el tiempo restante, sin cuadrícula ni carta secreta. Su enlace vale 12 horas.
touch-connecting = Conectando…
touch-offline = Sin conexión. Tu partida está a salvo; reintentando…
touch-bad-key =
    ### Este enlace ya no funciona
    Pide otro en Discord: `/magicword grid` o `/finditout board` te devuelve tu partida, con **Táctil**.
touch-replaced =
    ### Tienes demasiadas páginas abiertas
    Recarga esta para jugar aquí.
touch-word = Desliza o escribe
touch-send = Enviar
touch-ask = Preguntar
touch-menu = Más
touch-news = Qué está pasando
touch-met = Hecho
touch-unmet = Pendiente
touch-ranks = Clasificación
touch-cards = Cartas
touch-tiles = Fichas, en cuatro filas de cuatro
touch-time-left = Tiempo restante
touch-save = Guardar
touch-saved = Guardada
touch-how = -# Desliza por fichas vecinas, también en diagonal, y levanta el dedo. Retrocede para deshacer. O escribe una palabra y pulsa Intro.
touch-rush =
    ### 🔤 MagicWord · { $title }
    Encuentra todas las palabras que puedas en **{ $seconds } segundos**.
    - Una palabra tiene { $least } letras o más, y las largas valen más.
    - Varias formas seguidas de una palabra (como, comes, comer) hacen un **combo**.
touch-conquer =
    ### 🚩 Conquer · { $title }
    Cumple los objetivos (**{ $count }**) lo antes posible, en { $minutes } minutos como máximo.
touch-learn-task = {"**"}Jugar** muestra una cuadrícula y unos significados ({ $count }). Encuentra la palabra de cada uno.
touch-go = ¡Ya! Desliza por las fichas para formar una palabra.
touch-score = {"**"}Puntos: { $score }** · { $words ->
        [one] 1 palabra
       *[other] { $words } palabras
    }
touch-too-fast = ✋ ¡Demasiado rápido! Tienes cerca de un intento por segundo, fallos incluidos. Repite esa palabra.
touch-finish = ### ¿Terminar esta ronda ya?
touch-closing = ⏱ ¡Se acabó el tiempo! Contando las últimas palabras…
touch-over = ### 🏁 Fin de la ronda · Puntos: { $score }
touch-round = Ronda { $round } de { $rounds }
touch-next-round = Siguiente ronda
touch-sealed = -# Otros aún pueden jugar esta cuadrícula, así que las palabras que faltaron siguen ocultas hasta que cierre.
touch-unranked = -# Esta ronda no puntúa en la clasificación.
touch-contest = ### { $format ->
        [daily] 📅 Cuadrícula del día
        [world] 🌍 Cuadrícula mundial
        [massive] 📣 MagicWord para todos
        [party] 🎉 MagicWord en grupo
       *[alone] 🚩 Conquer
    } · { $title }
touch-lobby = Cuadrícula { $round } de { $rounds }. **Jugar** pone en marcha tu reloj, y tienes un solo intento.
touch-join = Para participar, pulsa **Jugar** en el canal.
touch-played = No te queda ninguna ronda por empezar aquí.
touch-closed = Ha terminado.
touch-players = Jugadores ({ $count }): { $players }
touch-waiting =
    ### Esperando a un rival…
    La partida aparecerá aquí en cuanto empiece.
touch-own-card = Tu carta
touch-task-ask = ### { $state ->
        [last] Queda un sospechoso: tócalo para adivinar
        [stuck] Al bot no le quedan preguntas: toca una carta para adivinar
       *[open] Tu turno: pregunta o toca una carta para adivinar
    }
touch-bonus = {"**"}Intento extra**: toca la carta que tenía { $opponent }.
touch-guess-warning = { $bonus ->
        [1] Fallar no cuesta nada.
       *[0] Si aciertas ganas, y si no, pierdes.
    }
touch-one-guess = Tienes un solo intento en esta ronda.
touch-may-guess = -# Toca una carta para adivinarla.
touch-holder = Ronda { $round }: **{ $holder }** tiene la carta
touch-last-chance = -# Si se te acaba el tiempo otra vez, pierdes.
touch-misspelt = ### «{ $word }» no está en el diccionario
touch-ask-anyway = Preguntar igualmente
touch-questionnaire = 📝 El cuestionario del estudio está listo: usa `/study questionnaire` en Discord.

## Studies

studies-title = ### 🔬 Estudio: { $name }
studies-version = -# Texto de consentimiento { $version }, página { $page } de { $pages }. `/study leave` retira tus datos en cualquier momento.
studies-declined = No participas en el estudio, y ninguna de tus partidas entrará en él. Puedes jugar como siempre.
studies-member = Participas con el código **{ $code }**. Partidas jugadas: **{ $played }**.
studies-how = -# Solo cuentan las partidas que empiezas aquí o con `/study play`. `/study leave` retira tus datos.
studies-starts = Las partidas empiezan el { $time }.
studies-ends = Termina el { $time }.
studies-over = El estudio ha terminado.
studies-due = 📝 Su cuestionario te espera.
studies-not-due = El cuestionario llegará { $games ->
        [0] al final del estudio
        [one] tras una partida más
       *[other] tras { $games } partidas más
    }.
studies-answered = ✅ Has respondido a su cuestionario. ¡Gracias!
studies-item =
    -# { $number } de { $count }
    ### { $text }
studies-thanks = ### ✅ Tus respuestas están guardadas
studies-comment = Tu comentario
studies-no-names = No nombres a nadie, tampoco a ti.
studies-leaving =
    ### ¿Dejar el estudio { $name }?
    Se borran tu código, tu cuestionario y tu comentario, y tus turnos y palabras ya no se exportarán con el estudio. Tus rivales conservan sus turnos, con tus respuestas. Los archivos ya exportados no se pueden recuperar.
studies-left = ✅ Has dejado el estudio, y tus datos ya no están en él. Conservas tus puntos.
select-other-study = Dejar otro estudio
studies-waiting =
    ### 🔬 Buscando a otro participante…
    Os veréis con nombres inventados. La partida aparecerá aquí en cuanto llegue alguien.
studies-waited = Aún no ha llegado nadie nuevo. **Buscar de nuevo** acepta también a tu último rival. La búsqueda termina { $until }.
studies-condition = - **{ $name }** · participantes: { $participants } · partidas jugadas: { $played } · cuestionarios: { $answered }
studies-status =
    Bajas con `/study leave`: { $withdrew }. Una partida cuenta una vez por persona.
    { $over ->
        [1] `/studies export` da las tablas y el informe.
       *[0] Está abierto: pide a los participantes que usen `/study join`.
    }
studies-last-call = El estudio ha terminado. Si participaste y no has respondido a su cuestionario, hazlo ahora.
studies-exported = El informe y las tablas, sin nombres ni identificadores de Discord. Participantes: { $count }. Lee los comentarios antes de compartirlos, y vuelve a exportar si alguien se retira.
design-too-big = El archivo de un estudio puede tener { $kibibytes } KiB como máximo.
design-not-text = No es texto en UTF-8. Guarda el estudio como texto plano, en UTF-8.
design-syntax = El TOML del estudio tiene un error en la línea { $line }: { $detail }
design-entries = «{ $key }» debe tener de { $least } a { $most } entradas.
design-length = Cada texto de «{ $key }» debe tener de 1 a { $most } caracteres.
design-name = «{ $name }» no sirve como nombre. El estudio y cada condición, ítem y subescala necesitan uno, de hasta { $most } letras, cifras, puntos o guiones.
design-twice = El estudio nombra «{ $name }» dos veces.
design-dates = «ends» es anterior a «starts», o ya ha pasado.
design-board = En la condición { $condition }, «cards» debe ser 8, 16, 24 o 32, y «difficulty» de 0 a 1.

## Lexicons

lexicon-draft =
    ### Vista previa de «{ $name }»
    { $replaces ->
        [1] **Confirmar** lo pone en lugar del léxico que ya tiene este nombre.
       *[0] **Confirmar** lo pone en juego.
    }
lexicon-imported = ✅ Ya puede jugarlo todo el servidor: `/magicword rush lexicon:{ $name }`
lexicon-amended =
    ### «{ $name }» cambió
    El cambio vale para las cuadrículas nuevas, no para las partidas en curso.
lexicon-shown =
    ### { $name }
    Acentos: { $accents } · método: { $method } · umbral: { $threshold }{ $added ->
        [0] {""}
        [one] {" "}· 1 añadida: { $additions }
       *[other] {" "}· { $added } añadidas: { $additions }
    }{ $banned ->
        [0] {""}
        [one] {" "}· 1 vetada: { $bans }
       *[other] {" "}· { $banned } vetadas: { $bans }
    }
    La especificación adjunta tiene todos los ajustes. Edítala y envíala con `/lexicon set spec`.
lexicon-list =
    ### Léxicos de este servidor
    { $lines }
lexicon-listing = - `{ $name }` { $title } { $origin ->
        [uploaded] (subido aquí)
        [changed] (compartido, con cambios hechos aquí)
       *[shared] (compartido)
    }
lexicon-word = ✅ { $change ->
        [add] **{ $word }** vale en «{ $name }»
        [ban] **{ $word }** queda vetada en «{ $name }»
       *[reset] **{ $word }** queda como en el archivo de «{ $name }»
    } desde la próxima cuadrícula.
lexicon-exported = Aquí tienes «{ $name }» con su especificación. `/lexicon upload` acepta ambos.
lexicon-in-use = ### ¿Quitar «{ $name }»? Está en uso
lexicon-in-schedules = - Los programas de estos canales se saltarán sus cuadrículas nuevas: { $channels }
lexicon-in-sets = - Estas series se podrán jugar, pero no cambiar: { $sets }
lexicon-in-settings = - `/settings` lo tiene como léxico habitual, que volverá al predeterminado.
lexicon-removed = ✅ Se quitó el «{ $name }» de este servidor. Un léxico compartido con ese nombre queda como venía.
word-refused = Esa palabra no se puede jugar: { $reason }.

preview-counts = Formas: { $rows } · palabras jugables: { $words } · raíces: { $roots }
preview-alphabet = Alfabeto ({ $count }): { $letters }
preview-first = Primera fila: form «{ $form }», root «{ $root }», features «{ $features }»
preview-sample = Un ejemplo, con { $words ->
        [one] 1 palabra
       *[other] { $words } palabras
    }:
preview-problems = { $count ->
        [0] No se omite ninguna fila.
        [one] 1 fila queda fuera del juego:
       *[other] { $count } filas quedan fuera del juego:
    }
preview-problem = { $line ->
        [0] {""}
       *[other] línea { $line },{" "}
    }«{ $text }»: { $reason }
preview-no-font = Ninguna fuente de aquí dibuja { $count ->
        [one] esta letra
       *[other] { $count } letras
    }: { $letters }. La cuadrícula en texto sigue completa; quien gestiona el bot puede instalar una fuente adecuada.
preview-no-blocklist = No bloquea ningún insulto. Para eso, la especificación necesita una línea como «LANGUAGE: es», con uno de los idiomas incluidos.
preview-too-short = Esta lista es muy corta para llenar bien las cuadrículas. Si es de vocabulario, `/author import` coloca tus palabras en cuadrículas de un léxico completo.
note-unused-column = La columna «{ $name }» no se usa. Si contiene raíces, rasgos o definiciones, indícalo con `{ $dashes }columns`.
note-unused-sheet = Solo se lee la primera hoja, no «{ $name }».
note-unused-dictionary = El zip tiene varios diccionarios, y solo se lee «{ $name }». Para otro, comprime solo sus archivos .aff y .dic.
note-no-affixes = Este diccionario Hunspell vino sin su archivo .aff, que añadiría las formas de las palabras. Comprime juntos el .aff y el .dic.
note-names-left-out = Nombres propios, abreviaturas y otras entradas que no se juegan, descartados: { $count }.
note-shortest-kept = El diccionario tiene más formas de las que caben en un léxico. Se guardan las { $rows } más cortas, de hasta { $letters } letras.
note-frequencies = La lista da una frecuencia a { $matched } de las { $rows } formas. Las que no la tienen puntúan, pero ninguna cuadrícula se basa en ellas.
left-out-title = se tomó por un título
left-out-header = se tomó por encabezado
left-out-no-form = no tiene forma
left-out-extra-cells = tiene más celdas que columnas
left-out-other-format = no es una línea de { $format }
left-out-encoding = no está en { $encoding }, que declara el archivo .aff; indica otra codificación con `{ $dashes }encoding`
left-out-long-cell = una celda supera los { $most } caracteres
left-out-bad-frequency = «{ $value }» no es una frecuencia Zipf de 0 a 9
unplayable-space = es más de una palabra
unplayable-sign = «{ $sign }» no es una letra (la regla «RW: { $sign }=» lo quitaría)
unplayable-too-short = tiene menos de { $least } letras
unplayable-too-long = no cabe en una cuadrícula
unplayable-blocked = está en la lista de insultos y obscenidades
unplayable-banned = está vetada aquí

file-empty = El archivo está vacío: no tiene filas de palabras.
file-not-text = Es un archivo { $kind }, no una tabla. Envía texto (.tsv, .csv, .txt) o un libro (.xlsx, .xls, .ods).
file-binary = El archivo no es texto. Si es UTF-16 sin marca de orden de bytes, pon utf-16le en `{ $dashes }encoding`.
file-large-xls = Ese libro .xls es demasiado grande para leerlo con seguridad. Guárdalo como .xlsx o CSV.
file-damaged = El archivo { $kind } está dañado, incompleto o tiene contraseña. Guárdalo de nuevo.
file-several-files = El zip contiene varios archivos ({ $names }). Comprime solo el léxico.
file-too-big = Descomprimido, el archivo supera el límite de { $mebibytes } MiB.
file-long-line = La línea { $line } supera el límite de { $kibibytes } KiB. Pon cada palabra en su propia línea.
file-too-many-columns = La línea { $line } tiene más de { $most } columnas. Pon cada palabra en su propia línea.
file-too-many-files = El zip contiene más de { $most } archivos. Comprime solo lo necesario.
import-too-much-memory = Estas palabras ocuparían más de { $mebibytes } MiB de memoria. Quita formas raras o definiciones largas.
import-too-many-rows = El archivo supera el límite de { $most } filas (MAX_LEXICON_ROWS).
import-too-many-letters = El archivo tiene más de { $most } letras distintas, demasiadas para un alfabeto.
file-encoding = El archivo no es { $encoding } en la línea { $line }. Guárdalo como UTF-8 o indica su codificación con `{ $dashes }encoding`: los Excel antiguos usan windows-1252.
file-unknown-encoding = «{ $label }» no es una codificación. Prueba utf-8, windows-1252 o windows-1251 en `{ $dashes }encoding`.
import-unknown-column = «{ $name }» no es una columna. `{ $dashes }columns` acepta form, root, features, frequency, definition, y - para omitir una.
import-no-form-column = `{ $dashes }columns` debe decir qué columna es form, como en root,form,features.
import-repeated-column = La columna «{ $name }» está repetida. Nombra cada una solo una vez con `{ $dashes }columns`, y pon - en las que quieras omitir.
file-open-quote = Hay comillas sin cerrar en la línea { $line }, y se tragarían las filas siguientes. Ciérralas o quítalas.
import-swapped = Las columnas parecen invertidas: las raíces en la primera y sus formas en la segunda. Pon root,form,features en `{ $dashes }columns`, o form,root,features si están bien.
import-misplaced = «{ $value }», en la línea { $line }, está donde va una forma o una raíz. Nombra las columnas en orden con `{ $dashes }columns`, como form,features, o form,- para omitir una.
import-unnamed = Hay una columna sin uso conocido, como «{ $value }» en la línea { $line }. Nombra las columnas en orden con `{ $dashes }columns`, como form,root,features,definition.
import-not-zipf = «{ $value }», en la línea { $line }, no es una frecuencia Zipf de 0 a 9. Convierte esa columna u omítela con un - en `{ $dashes }columns`.
import-long-sheet = Una hoja de vocabulario admite hasta { $most } filas. Divídela en series, o usa `/lexicon upload` para un idioma entero.
import-no-root-column = La tabla de significados no tiene columna `root`. Su primera línea debe nombrar sus columnas.
import-no-stems = Es un archivo .aff de Hunspell, que no tiene palabras. Comprímelo junto con su .dic.
import-bad-affix = La línea { $line } del archivo .aff es una regla incompleta, o no está en la codificación que declara su línea SET.
import-too-many-affixes = Los afijos de este diccionario se combinan de demasiadas maneras para desarrollarlos. Sube mejor una lista de sus formas.
import-no-frequencies = El archivo de `{ $dashes }frequencies` necesita una palabra y su recuento o valor Zipf en cada línea. Los puestos no sirven.
import-other-frequencies = El archivo de `{ $dashes }frequencies` no tiene ninguna forma de este léxico que carezca de frecuencia. ¿Es de otro idioma?
import-bad-level = La línea { $line } de la tabla de significados tiene el nivel «{ $value }». Escribe uno de A1 a C2, o ninguno.
import-no-words = Así no queda nada que jugar. Una forma es una sola palabra hecha de letras, en la primera columna salvo que un encabezado o `{ $dashes }columns` diga otra cosa.

spec-file-encoding = La especificación no es UTF-8 en la línea { $line }. Guárdala como UTF-8.
spec-file-not-text = La especificación debe ser un archivo de texto plano.
spec-faults =
    La especificación tiene { $count ->
        [one] un error
       *[other] { $count } errores
    }, así que nada cambió:
    { $lines }
spec-line = - línea { $line }: { $fault }
spec-unknown-key = «{ $key }» no es una clave; una línea se escribe como «ACCENTS: strip»
spec-syntax = escríbelo como «{ $example }»
spec-number = «{ $value }» no es un número de { $low } a { $high }
spec-too-long = «{ $value }» supera los { $most } caracteres
spec-not-one-letter = «{ $value }» no es una sola letra; separa las letras con comas
spec-too-many-rules = puede haber hasta { $most } reglas del mismo tipo

key-name = El nombre que se ve al jugar.
key-language = Un código de idioma. Decide qué insultos se bloquean y si se usan las mayúsculas turcas.
key-rw = Reescrituras, en orden: los orígenes separados por comas y luego el reemplazo, que puede estar vacío.
key-accents = keep, o strip para jugar é como e.
key-keep = Letras que conservan su acento cuando las demás lo pierden.
key-lookalikes = merge juega las marcas de acento tónico, las letras finales y las parecidas como la letra simple; keep las distingue.
key-tile = Letras que comparten casilla.
key-letters = equal da 1 punto por letra; auto da más por las letras raras.
key-letter = Puntos de letras concretas.
key-length = Puntos por una palabra de tantas letras. Otra longitud da su número de letras menos uno.
key-combo = Puntos por cada puesto en una racha de formas de una raíz. El último vale de ahí en adelante.
key-rarity = Puntos extra por palabras bajo una frecuencia Zipf.
key-min_length = La palabra más corta que vale.
key-method = Cómo se crean las cuadrículas: search, o bigram como en el artículo.
key-threshold = El porcentaje de los pares de letras más raros que omite el método bigram.
key-root_label = Cómo se llama la segunda columna al jugar.
key-feature = Cómo se lee un rasgo al jugar.
key-definition_url = El enlace de cada palabra.

## Features of the shipped lexicons' words

feature-pos-noun = sustantivo
feature-pos-verb = verbo
feature-pos-modal = verbo modal
feature-pos-adj = adjetivo
feature-pos-adv = adverbio
feature-pos-art = artículo
feature-pos-det = determinante
feature-pos-pron = pronombre
feature-pos-prep = preposición
feature-pos-contr = contracción
feature-pos-conj = conjunción
feature-pos-num = numeral
feature-pos-intj = interjección
feature-pos-particle = partícula
feature-pos-pred = predicativo
feature-number-sg = singular
feature-number-pl = plural
feature-gender-m = masculino
feature-gender-f = femenino
feature-gender-n = neutro
feature-person-1 = 1.ª persona
feature-person-2 = 2.ª persona
feature-person-3 = 3.ª persona
feature-person-12 = 1.ª o 2.ª persona
feature-person-13 = 1.ª o 3.ª persona
feature-person-23 = 2.ª o 3.ª persona
feature-case-nom = nominativo
feature-case-gen = genitivo
feature-case-dat = dativo
feature-case-acc = acusativo
feature-case-ins = instrumental
feature-case-prep = preposicional
feature-case-voc = vocativo
feature-degree-comp = comparativo
feature-degree-sup = superlativo
feature-form-base = forma base
feature-form-present = presente
feature-form-third = 3.ª persona del singular
feature-form-past = pasado
feature-form-pastpart = participio
feature-form-ing = forma en -ing
feature-form-inf = infinitivo
feature-form-imp = imperativo
feature-form-part = participio
feature-form-shortpart = participio corto
feature-form-ger = gerundio
feature-form-short = forma corta
feature-tense-inf = infinitivo
feature-tense-infpers = infinitivo personal
feature-tense-zuinf = infinitivo con zu
feature-tense-pres = presente
feature-tense-impf = imperfecto
feature-tense-past = { $language ->
        [ru] pasado
        [de] pretérito
       *[other] pretérito simple
    }
feature-tense-plup = pluscuamperfecto
feature-tense-fut = futuro
feature-tense-cond = condicional
feature-tense-subj = presente de subjuntivo
feature-tense-subjimpf = imperfecto de subjuntivo
feature-tense-subjfut = futuro de subjuntivo
feature-tense-subj1 = subjuntivo I
feature-tense-subj2 = subjuntivo II
feature-tense-imp = imperativo
feature-tense-ger = gerundio
feature-tense-part = participio
feature-tense-prespart = participio presente
feature-tense-pastpart = participio pasado
feature-tense-part1 = participio presente
feature-tense-part2 = participio pasado
feature-clitic-yes = con pronombre
feature-use-old = anticuado o literario
feature-ending-e = terminación -e
feature-ending-em = terminación -em
feature-ending-en = terminación -en
feature-ending-er = terminación -er
feature-ending-es = terminación -es

## Commands: a description has 100 characters at most

command-help = Cómo jugar a los dos juegos
command-finditout = Descubre la carta secreta de tu rival con preguntas de sí o no
command-finditout-play = Reta a alguien o acepta un reto pendiente
command-finditout-play-opponent = Contra quién; déjalo vacío para cualquiera
command-finditout-play-cards = Cuántas cartas (16)
command-finditout-play-difficulty = De 0 para cartas variadas a 1 para cartas parecidas (0.2)
command-finditout-play-pace = Cuánto puede durar cada jugada (live)
command-finditout-play-deck = Con qué cartas jugar (el mazo habitual del servidor)
command-finditout-play-anywhere = Jugar con una persona desconocida de cualquier servidor o MD
command-finditout-solo = Juega contra el bot, a tu ritmo
command-finditout-solo-cards = Cuántas cartas (16)
command-finditout-solo-difficulty = De 0 para cartas variadas a 1 para cartas parecidas (0.2)
command-finditout-solo-deck = Un mazo incluido, como everyday-es
command-finditout-solo-daily = El tablero de hoy, igual para todos: un intento, con las menos preguntas posibles
command-finditout-party = Abrir una partida de 3 a 8 personas, o unirse a la del canal
command-finditout-party-cards = Cuántas cartas (16)
command-finditout-party-deck = Con qué cartas jugar (el mazo habitual del servidor)
command-finditout-accept = Acepta el reto que te espera
command-finditout-board = Muestra tu tablero otra vez
command-finditout-ask = Haz una pregunta de sí o no sobre la carta de tu rival
command-finditout-ask-relation = Cómo empieza la pregunta
command-finditout-ask-target = Cómo termina, en una o dos palabras
command-finditout-ask-anyway = Enviarla aunque una palabra no esté en el diccionario
command-finditout-reply = Responde a la pregunta sobre tu carta
command-finditout-reply-answer = Tu respuesta
command-finditout-flip = Tapa las cartas que la respuesta descarta, o destápalas
command-finditout-flip-cards = Nombres o números separados por comas
command-finditout-flip-done = Terminar también tu turno
command-finditout-guess = Di la carta de tu rival: si aciertas, ganas; si no, pierdes
command-finditout-guess-card = Un nombre o número
command-finditout-resign = Abandona tu partida o retira tu reto
command-magicword = Encuentra palabras en una cuadrícula de letras
command-magicword-rush = Encuentra todas las palabras que puedas en dos minutos
command-magicword-rush-lexicon = El idioma o la lista de palabras (lo habitual del servidor)
command-magicword-conquer = Cumple objetivos contra reloj: pistas, combos y formas
command-magicword-conquer-set = Una serie escrita por alguien; déjalo vacío para objetivos nuevos
command-magicword-conquer-lexicon = El idioma o la lista de palabras (lo habitual del servidor)
command-magicword-duel = Reta a alguien a tres rondas o sigue con tu duelo
command-magicword-duel-opponent = Contra quién; déjalo vacío para cualquiera
command-magicword-duel-lexicon = El idioma o la lista de palabras (lo habitual del servidor)
command-magicword-duel-mode = El modo de la primera ronda (rush)
command-magicword-duel-set = Jugar las primeras cuadrículas de una serie
command-magicword-duel-anywhere = Jugar con una persona desconocida de cualquier servidor o MD
command-magicword-party = Abrir tres rondas cortas de 2 a 25 personas, o unirse a las del canal
command-magicword-party-lexicon = El idioma o la lista de palabras (lo habitual del servidor)
command-magicword-daily = La cuadrícula del día, de este servidor o del mundo: un intento
command-magicword-daily-lexicon = El idioma o la lista de palabras (lo habitual del servidor)
command-magicword-daily-world = La cuadrícula común a todo el mundo, con tu percentil
command-massive = MagicWord para todo el canal
command-massive-start = Abre una ronda masiva para todo el canal
command-massive-start-rounds = Cuántas cuadrículas (1, o toda una serie)
command-massive-start-minutes = Cuánto siguen abiertas (10, o lo que pidan las cuadrículas); un día son 1440
command-massive-start-set = Una serie que conquistar, en vez de cuadrículas nuevas
command-massive-start-lexicon = El idioma o la lista de palabras (lo habitual del servidor)
command-massive-schedule = Abre aquí una ronda masiva cada día o semana, con clasificación de temporada
command-massive-schedule-repeat = Qué días (cada día), u off
command-massive-schedule-time = La hora (18:00)
command-massive-schedule-timezone = La zona horaria del servidor, que queda guardada (UTC)
command-massive-schedule-rounds = Cuántas cuadrículas (1, o toda una serie)
command-massive-schedule-minutes = Cuánto siguen abiertas (720)
command-massive-schedule-sets = Usar la siguiente serie publicada sin jugar, mientras haya
command-massive-schedule-lexicon = El idioma o la lista de palabras para cuadrículas nuevas (lo habitual del servidor)
command-massive-schedule-role = Un rol al que avisar al abrir una ronda masiva
command-massive-schedule-show = Solo muestra el programa, su próxima apertura y por qué se saltó una
command-massive-board = Trae el tablero de la última ronda masiva al final del canal
command-massive-projector = Da una página para proyectar, con la clasificación en vivo de la ronda masiva o en grupo
command-massive-stop = Cierra ya la ronda masiva de este canal
command-massive-results = Obtén los puntos, palabras y errores de cada persona en CSV
command-massive-results-back = Cuántas rondas masivas antes de la última (0)
command-massive-remove = Quita a alguien de la clasificación de la última ronda masiva
command-massive-remove-player = Quién
command-author = Escribe tus cuadrículas de conquer
command-author-import = Crea una serie con una hoja de vocabulario o líneas pegadas
command-author-import-set = El nombre de la serie, nueva o no
command-author-import-file = Un libro, un CSV, una lista o una exportación de Anki o Quizlet; déjalo vacío para pegar
command-author-import-lexicon = El idioma de las palabras (el habitual del servidor)
command-author-import-encoding = Si el archivo no es UTF-8; por ejemplo, windows-1252
command-author-word = Añade una palabra que buscar con una pista, o cambia su pista
command-author-word-set = El nombre de la serie, nueva o no
command-author-word-word = La palabra, aunque no esté en el léxico
command-author-word-clue = La pista que se verá
command-author-word-lexicon = El idioma de una serie nueva (el habitual del servidor)
command-author-combo = Añade un combo que lograr
command-author-combo-set = El nombre de la serie, nueva o no
command-author-combo-root = Una palabra cuyas formas irán en la cuadrícula
command-author-combo-count = Cuántas formas seguidas (3)
command-author-combo-lexicon = El idioma de una serie nueva (el habitual del servidor)
command-author-forms = Añade formas que buscar según sus rasgos
command-author-forms-set = El nombre de la serie, nueva o no
command-author-forms-features = Como plural
command-author-forms-count = Cuántas formas (3)
command-author-forms-lexicon = El idioma de una serie nueva (el habitual del servidor)
command-author-remove = Quita un objetivo de una serie
command-author-remove-set = Qué serie
command-author-remove-objective = Su palabra, raíz o rasgos
command-author-show = Muestra una serie tuya, con sus soluciones
command-author-show-set = Qué serie
command-author-list = Lista las series que puedes jugar
command-author-publish = Abre una serie a todo el servidor (requiere Gestionar mensajes)
command-author-publish-set = Qué serie
command-author-publish-on = False la retira
command-author-delete = Borra una serie tuya; quien modera puede borrar cualquiera
command-author-delete-set = Qué serie
command-wordbox = Tu cuaderno de palabras por aprender
command-wordbox-add = Guarda una palabra
command-wordbox-add-word = La palabra
command-wordbox-add-lexicon = Su idioma (el habitual del servidor)
command-wordbox-add-meaning = Tu propia pista
command-wordbox-list = Ver tus palabras, primero las que toca repasar
command-wordbox-remove = Quita una palabra
command-wordbox-remove-word = Qué palabra
command-wordbox-review = Busca tus palabras en una cuadrícula, con sus pistas
command-wordbox-review-lexicon = Qué idioma (el de la palabra que menos dominas)
command-learn = La lección de hoy: unas palabras nuevas y las que toca repasar
command-learn-lexicon = El idioma que aprendes (el de tu última lección)
command-learn-level = El nivel de tus palabras nuevas (como la última vez)
command-define = El significado, el nivel y las formas de una palabra
command-define-word = La palabra, en cualquiera de sus formas
command-define-lexicon = Su idioma (el que aprendes, o el del servidor)
command-wordbox-remove-lexicon = Su idioma, si la guardaste en varios
command-wordbox-export = Obtén tus palabras en un archivo para Anki
command-magicword-grid = Muestra tu cuadrícula otra vez
command-w = Juega palabras en tu cuadrícula
command-w-words = Palabras separadas por espacios o comas
command-lexicon = Gestiona los idiomas y listas de palabras del servidor
command-lexicon-upload = Añade o reemplaza un léxico, con vista previa
command-lexicon-upload-file = Una tabla de formas, raíces y rasgos, o un diccionario Hunspell en .zip u .oxt
command-lexicon-upload-name = Lo que se escribirá para jugar, como ingles-a1
command-lexicon-upload-spec = Un archivo de especificación: acentos, casillas y puntos
command-lexicon-upload-columns = Las columnas en orden, como root,form,features
command-lexicon-upload-encoding = Si el archivo no es UTF-8; por ejemplo, windows-1252
command-lexicon-upload-frequencies = Una lista de palabras con su frecuencia, para basar las cuadrículas en palabras comunes
command-lexicon-list = Lista los léxicos disponibles en este servidor
command-lexicon-show = Muestra las cifras, cambios y especificación de un léxico
command-lexicon-show-name = Qué léxico
command-lexicon-set = Cambia puntos, acentos o cuadrículas sin volver a subirlo
command-lexicon-set-name = Qué léxico
command-lexicon-set-letters = El valor de las letras, como k,w=10 z=8, o auto, o equal
command-lexicon-set-lengths = Puntos por longitud, como 7=9 8=11
command-lexicon-set-combo = Puntos por puesto en un combo, como 2=6 3=10
command-lexicon-set-accents = Si la é es una letra aparte
command-lexicon-set-method = Cómo se crean las cuadrículas
command-lexicon-set-threshold = El porcentaje de pares de letras raros que omite el método bigram (81)
command-lexicon-set-line = Cualquier línea de especificación, como TILE: qu
command-lexicon-set-spec = Un archivo de especificación entero, en lugar del actual
command-lexicon-word = Añade o veta una palabra
command-lexicon-word-name = Qué léxico
command-lexicon-word-action = Qué hacer con ella
command-lexicon-word-form = La palabra tal como se escribe
command-lexicon-word-root = La raíz con la que hace combos (ella misma)
command-lexicon-word-features = Sus rasgos, como pos=noun;number=pl
command-lexicon-export = Obtén un léxico y su especificación en archivos
command-lexicon-export-name = Qué léxico
command-lexicon-remove = Quita un léxico subido o deshaz los cambios del servidor en uno compartido
command-lexicon-remove-name = Qué léxico
command-deck = Gestiona los mazos de imágenes del servidor
command-deck-upload = Añade o reemplaza un mazo, con vista previa
command-deck-upload-file = Un zip de imágenes con el nombre de sus cartas, y una tabla si quieres
command-deck-upload-name = Lo que se escribirá para jugar, como cocina
command-deck-upload-encoding = Para una tabla o nombres de archivo que no sean UTF-8, como windows-1252 o ibm866
command-deck-list = Lista los mazos disponibles en este servidor
command-deck-remove = Quita un mazo subido aquí
command-deck-remove-name = Qué mazo
command-knowledge = Lo que la gente le ha enseñado al bot
command-knowledge-about = Muestra lo que se sabe de una carta
command-knowledge-about-card = Qué carta
command-knowledge-compare = Muestra qué distingue dos cartas
command-knowledge-compare-first = Una carta
command-knowledge-compare-second = Otra carta
command-knowledge-stats = Muestra cuánto se ha aprendido y tu contribución
command-privacy = Tus datos y quién los recibe
command-privacy-show = Muestra qué se guarda y si compartes
command-privacy-share = Comparte tus turnos de FindItOut para investigación, con un seudónimo
command-privacy-share-on = False lo detiene
command-privacy-export = Obtén todos tus datos en un archivo
command-privacy-delete = Borra todos tus datos
command-preferences = Ver o cambiar tus ajustes, válidos juegues donde juegues
command-preferences-text_only = Texto en lugar de imágenes
command-preferences-timezone = Dónde empieza tu día, para tu racha y tus lecciones
command-preferences-dm_moves = Recibir un MD cuando una partida te espera
command-preferences-dm_lessons = Recibir un MD cuando tu lección está pendiente
command-profile = Muestra el nivel, los puntos y los logros de alguien
command-profile-player = De quién (el tuyo)
command-leaderboard = Muestra la clasificación del servidor
command-leaderboard-game = Qué juego (FindItOut)
command-leaderboard-period = Qué periodo (esta semana)
command-leaderboard-lexicon = Qué léxico de MagicWord (el habitual del servidor)
command-reports = Muestra las denuncias por respuestas falsas y permite descartarlas
command-reports-player = Solo las respuestas de esta persona
command-study = Participa en el estudio de este servidor
command-study-join = Lee de qué trata el estudio y elige si participas
command-study-play = Juega tu siguiente partida del estudio
command-study-play-game = Qué juego, si el estudio tiene los dos
command-study-questionnaire = Responde al cuestionario del estudio
command-study-leave = Deja el estudio y retira tus datos
command-studies = Haz un estudio con los miembros del servidor
command-studies-open = Abre un estudio a partir de su archivo
command-studies-open-file = Su nombre, consentimiento, condiciones y cuestionario, en TOML
command-studies-status = Cuenta participantes, partidas y respuestas por condición
command-studies-status-name = Qué estudio (el más reciente)
command-studies-export = Da las tablas y el informe de un estudio
command-studies-export-name = Qué estudio (el más reciente)
command-studies-close = Termina el estudio y pide en el canal las respuestas que falten
command-settings = Muestra y cambia cómo funciona el bot en este servidor
command-settings-locks = False abre todo lo que bloquean los niveles

choice-finditout = FindItOut
choice-magicword = MagicWord
choice-week = Esta semana
choice-month = Este mes
choice-all = Desde siempre
choice-isa = IsA: ¿Es un…?
choice-hasa = HasA: ¿Tiene…?
choice-hasproperty = HasProperty: ¿Es algo…?
choice-usedfor = UsedFor: ¿Sirve para…?
choice-capableof = CapableOf: ¿Puede…?
choice-madeof = MadeOf: ¿Está hecho de…?
choice-partof = PartOf: ¿Es parte de…?
choice-atlocation = AtLocation: ¿Se encuentra en…?
choice-yes = sí
choice-no = no
choice-maybe = quizá
choice-unclear = no está claro
choice-blitz = blitz: 30 segundos
choice-live = live: 90 segundos
choice-slow = slow: un día
choice-keep = keep: conservar
choice-strip = strip: quitar
choice-search = search: búsqueda
choice-bigram = bigram: bigramas
choice-add = añadir
choice-ban = vetar
choice-reset = restablecer
choice-rush = rush
choice-conquer = conquer
choice-daily = cada día
choice-monday = cada lunes
choice-tuesday = cada martes
choice-wednesday = cada miércoles
choice-thursday = cada jueves
choice-friday = cada viernes
choice-saturday = cada sábado
choice-sunday = cada domingo
choice-a1 = A1: principiante
choice-a2 = A2: básico
choice-b1 = B1: intermedio
choice-b2 = B2: intermedio alto
choice-c1 = C1: avanzado
choice-c2 = C2: maestría
choice-off = off: desactivar
