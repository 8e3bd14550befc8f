<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Rem&amp;atch</source>
        <translation>&amp;Revancha</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Tirar</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <translation>&amp;Plantarse</translation>
    </message>
    <message>
        <source>Real &amp;Die</source>
        <translation>&amp;Dado real</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>T&amp;erminar partida</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>Des&amp;hacer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Re&amp;view Match</source>
        <translation>&amp;Analizar partida</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <translation>Lector de pantalla: leer la &amp;mesa</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat &amp;Last</source>
        <translation>Lector de pantalla: repetir &amp;lo último</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>&amp;Registro</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <translation>¿&amp;Y si…?</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Práctica</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <translation>&amp;Laboratorio de estrategias</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>&amp;Coach Always On</source>
        <translation>&amp;Entrenador siempre activo</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <translation>&amp;Esperar al lector de pantalla</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Lenta</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rápida</translation>
    </message>
    <message>
        <source>No &amp;Motion</source>
        <translation>&amp;Sin animaciones</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>&amp;Acerca de Dice Blackjack</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>&amp;Quitar del menú de aplicaciones</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>Añadir al &amp;menú de aplicaciones</translation>
    </message>
    <message>
        <source>Chart of the chances</source>
        <translation>Gráfico de probabilidades</translation>
    </message>
    <message>
        <source>Left and Right step through the moves</source>
        <translation>Las flechas izquierda y derecha recorren las jugadas</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <translation>Añadir: {player}</translation>
    </message>
    <message>
        <source>expected: {count} each</source>
        <translation>lo esperado: {count} por cara</translation>
    </message>
    <message>
        <source>A bar for each face will appear here.</source>
        <translation>Aquí aparecerá una barra por cada cara.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados reales</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>Una lección</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>Esta página solo está en inglés.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Ganadores</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <translation>Registro de la partida seleccionada</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>Aquí aparecerá el registro de la partida seleccionada.</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>&amp;Copiar registro</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>&amp;Guardar registro…</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation>&amp;Borrar historial…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Leyendo el historial…</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here, with its log and review.</source>
        <translation>Aún no hay partidas. Cada partida que juegues aparecerá aquí, con su registro y su análisis.</translation>
    </message>
    <message>
        <source>(in progress)</source>
        <translation>(en curso)</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>(sin terminar)</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>dados reales</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>Registro copiado.</translation>
    </message>
    <message>
        <source>Delete all past matches, and the statistics with them? This cannot be undone.</source>
        <translation>¿Borrar todas las partidas anteriores y, con ellas, las estadísticas? No se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>&amp;Borrar historial</translation>
    </message>
    <message>
        <source>Clearing the history…</source>
        <translation>Borrando el historial…</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>Historial borrado.</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Laboratorio de estrategias</translation>
    </message>
    <message>
        <source>Each band shows where the true share is likely to be: it is right 95 times in 100.</source>
        <translation>Cada franja indica dónde es probable que esté el porcentaje real: acierta 95 de cada 100 veces.</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>Puntos iniciales</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>how many to play</comment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Estrategias</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>Exportar &amp;resultados…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Asiento libre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <translation>+ &amp;Fácil</translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation>+ &amp;Normal</translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation>+ E&amp;xperto</translation>
    </message>
    <message>
        <source>&amp;Quick match: from 2 points</source>
        <translation>Partida &amp;rápida: con 2 puntos</translation>
    </message>
    <message>
        <source>&amp;Long match: from 4 points</source>
        <translation>Partida &amp;larga: con 4 puntos</translation>
    </message>
    <message>
        <source>We throw our own &amp;dice</source>
        <extracomment>Its key is Alt+D in every language.</extracomment>
        <translation>Tiramos nuestros propios &amp;dados</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Player name</source>
        <translation>Nombre del jugador</translation>
    </message>
    <message>
        <source>Or add a computer:</source>
        <translation>O añade un robot:</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>Escribe un nombre y pulsa Enter</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>Escribe otro nombre o pulsa Enter para empezar</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>La mesa está llena: pulsa Enter para empezar</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>La mesa está llena.</translation>
    </message>
    <message>
        <source>{name} removed.</source>
        <translation>{name} deja la mesa.</translation>
    </message>
    <message>
        <source>No risky choices yet.</source>
        <translation>Aún no hay decisiones con riesgo.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Chart as text</source>
        <translation>El gráfico en texto</translation>
    </message>
    <message>
        <source>Costly choices</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Chose</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Solving the match…</source>
        <translation>Analizando la partida…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>Decisiones
propias</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>Decisiones
ajenas</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>Suerte y decisiones</translation>
    </message>
    <message>
        <source>&amp;Costly choices</source>
        <translation>&amp;Errores</translation>
    </message>
    <message>
        <source>&amp;Luck and choices</source>
        <translation>&amp;Suerte y decisiones</translation>
    </message>
    <message>
        <source>As &amp;text</source>
        <translation>En &amp;texto</translation>
    </message>
    <message>
        <source>No choice cost anything: everyone played perfectly.</source>
        <translation>No hubo errores: todos jugaron a la perfección.</translation>
    </message>
    <message>
        <source>Select a choice, or a point on the chart, to see the table as it was.</source>
        <translation>Elige una decisión o un punto del gráfico para ver cómo estaba la mesa.</translation>
    </message>
    <message>
        <source>Luck is what the dice gave you or took away. Your own mistakes cost you chances, and other people&apos;s can hand you some.</source>
        <translation>La suerte es lo que los dados te dieron o te quitaron. Tus errores bajan tu probabilidad de ganar, y los ajenos pueden subirla.</translation>
    </message>
    <message>
        <source>Each line is one move, with every player&apos;s chance after it.</source>
        <translation>Cada línea es una jugada, con la probabilidad de cada jugador después de ella.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>El comienzo.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV con comas</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV con punto y coma</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Guardando {name}…</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <translation>+ Jugador {number} (necesario)</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <translation>+ Jugador {number} (opcional)</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nombre del jugador {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Quién es el jugador {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Quitar al jugador {number}</translation>
    </message>
    <message>
        <source>Choose the strategies, then press Start.</source>
        <translation>Elige las estrategias y pulsa Empezar.</translation>
    </message>
    <message>
        <source>Share of first place, by matches played</source>
        <translation>Porcentaje de primeros puestos, según las partidas jugadas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Jugadores</translation>
    </message>
    <message>
        <source>Are the &amp;dice fair?</source>
        <translation>¿Están cargados los &amp;dados?</translation>
    </message>
    <message>
        <source>Export &amp;Moves…</source>
        <translation>Exportar j&amp;ugadas…</translation>
    </message>
    <message>
        <source>A shared win counts as a win. Best move is how often a risky choice was as good as the coach&apos;s.</source>
        <translation>Una victoria compartida también cuenta. «Mejor jugada» indica cuántas decisiones con riesgo fueron tan buenas como las del entrenador.</translation>
    </message>
    <message>
        <source>Every die ever thrown here, against what fair dice would show on average.</source>
        <translation>Todos los dados tirados aquí, frente al promedio de unos dados normales.</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Matches
played</source>
        <translation>Partidas
jugadas</translation>
    </message>
    <message>
        <source>Matches
won</source>
        <translation>Partidas
ganadas</translation>
    </message>
    <message>
        <source>Matches
coached</source>
        <translation>Partidas
con pistas</translation>
    </message>
    <message>
        <source>Games
played</source>
        <translation>Rondas
jugadas</translation>
    </message>
    <message>
        <source>Games
won</source>
        <translation>Rondas
ganadas</translation>
    </message>
    <message>
        <source>Bust
rate</source>
        <translation>Se
pasa</translation>
    </message>
    <message>
        <source>Best
move</source>
        <translation>Mejor
jugada</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <comment>the order of sorting</comment>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Ordenar por</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>Elige a un jugador para ver su progreso.</translation>
    </message>
    <message>
        <source>Adding up the matches…</source>
        <translation>Sumando las partidas…</translation>
    </message>
    <message>
        <source>The history cannot be read now.</source>
        <translation>Ahora no se puede leer el historial.</translation>
    </message>
    <message>
        <source>No matches yet. Each player&apos;s wins, busts and share of best moves will appear here.</source>
        <translation>Aún no hay partidas. Aquí verás cuántas veces gana cada jugador, cuántas se pasa y cuántas elige la mejor jugada.</translation>
    </message>
    <message>
        <source>The match in progress is not counted.</source>
        <translation>La partida en curso no se cuenta.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>The settings file was damaged. It has been set aside as {path}</source>
        <translation>El archivo de opciones estaba dañado. Se guardó aparte como {path}</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>Sonido activado.</translation>
    </message>
    <message>
        <source>Muted.</source>
        <translation>Sin sonido.</translation>
    </message>
    <message>
        <source>Coach on.</source>
        <translation>Entrenador activado.</translation>
    </message>
    <message>
        <source>Coach off.</source>
        <translation>Entrenador desactivado.</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <translation>Registro visible.</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>Registro oculto.</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved. Quit and lose them?</source>
        <translation>No se pudieron guardar las últimas jugadas. ¿Quieres salir y perderlas?</translation>
    </message>
    <message>
        <source>Muted (S)</source>
        <translation>Sin sonido (S)</translation>
    </message>
    <message>
        <source>Abandon the match in progress? It will stay in the history as unfinished.</source>
        <translation>¿Abandonar la partida en curso? Quedará en el historial como partida sin terminar.</translation>
    </message>
    <message>
        <source>&amp;Abandon Match</source>
        <translation>&amp;Abandonar partida</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar aviso</translation>
    </message>
    <message>
        <source>Key {key}</source>
        <translation>Tecla {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <translation>Dado: {face}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Your own costliest choices, and some that fool a rule of thumb.</source>
        <translation>Tus errores más caros, y casos en los que una regla sencilla falla.</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>¿Quién practica?</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Alguien nuevo</translation>
    </message>
    <message>
        <source>You</source>
        <comment>the name on your own lane</comment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Pregunta {number} de {count}</translation>
    </message>
    <message>
        <source>You have {total}. Roll or Miss?</source>
        <translation>Tienes {total}. ¿Tiras o te plantas?</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <translation>Aciertos: {right} de {count}.</translation>
    </message>
    <message>
        <source>Practise again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Throw two dice, and click each face or press 1 to 6.</source>
        <translation>Tira dos dados y haz clic en lo que salga, o pulsa del 1 al 6.</translation>
    </message>
    <message>
        <source>Throw one more die</source>
        <translation>Tira un dado más</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <translation>Quédate así</translation>
    </message>
    <message>
        <source>Two dice each…</source>
        <translation>Dos dados por jugador…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Game log</source>
        <translation>Registro de la partida</translation>
    </message>
    <message>
        <source>Standings.</source>
        <translation>Clasificación.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Los detalles están en {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>No se pudieron guardar los detalles en {path}</translation>
    </message>
    <message>
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>Lo sentimos: Dice Blackjack tuvo un error interno y debe cerrarse. Vuelve a abrirlo y la partida seguirá desde la última jugada guardada.</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>Dice Blackjack ya no está en tu menú de aplicaciones.</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>Dice Blackjack ya está en tu menú de aplicaciones.</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>No se puede cambiar el menú de aplicaciones.</translation>
    </message>
    <message>
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation>Mueve el juego a una carpeta con un nombre más sencillo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <translation>Partida a 0 o 10 puntos</translation>
    </message>
    <message>
        <source>Chance to win the match after each face</source>
        <translation>Probabilidad de ganar la partida según el dado</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>average</source>
        <comment>of the six faces</comment>
        <translation>media</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Coach: {advice}</source>
        <translation>Entrenador: {advice}</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} after Roll and {miss} after Miss.</source>
        <translation>Tu probabilidad de ganar la partida es de {roll} si tiras y de {miss} si te plantas.</translation>
    </message>
    <message>
        <source>Their average is {roll}, which is the chance after Roll. After Miss it is {miss}.</source>
        <translation>El promedio es de {roll}, que es tu probabilidad si tiras. Si te plantas, es de {miss}.</translation>
    </message>
    <message>
        <source>The answer is hidden until you choose.</source>
        <translation>La respuesta queda oculta hasta que elijas.</translation>
    </message>
    <message>
        <source>Best: {chance} to win the match</source>
        <translation>Mejor: {chance} de ganar la partida</translation>
    </message>
    <message>
        <source>{chance} to win the match</source>
        <translation>{chance} de ganar la partida</translation>
    </message>
    <message>
        <source>Average {chance}</source>
        <extracomment>The average over the six faces, which is the chance after Roll. There is little room.</extracomment>
        <translation>Media {chance}</translation>
    </message>
    <message>
        <source>Miss {chance}</source>
        <translation>Plantarse {chance}</translation>
    </message>
    <message>
        <source>A {face} busts: {chance}.</source>
        <translation>Con un {face} te pasas: {chance}.</translation>
    </message>
    <message>
        <source>A {face} makes {total}: {chance}.</source>
        <translation>Con un {face} llegas a {total}: {chance}.</translation>
    </message>
    <message>
        <source>On {first}, the best choice is {choice}.</source>
        <translation>Con {first}, lo mejor es {choice}.</translation>
    </message>
    <message>
        <source>From {first} to {last}, the best choice is {choice}.</source>
        <translation>De {first} a {last}, lo mejor es {choice}.</translation>
    </message>
    <message>
        <source>Either choice will do.</source>
        <translation>Da igual lo que elijas.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <translation>Tirar es solo un poco mejor.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>Es mejor tirar.</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <translation>Plantarse es solo un poco mejor.</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>Es mejor plantarse.</translation>
    </message>
    <message>
        <source>You can no longer win this match.</source>
        <extracomment>In the coach&apos;s sentences, &quot;you&quot; is the player who must choose, and {total} their total.</extracomment>
        <translation>Ya no puedes ganar esta partida.</translation>
    </message>
    <message>
        <source>The match is yours.</source>
        <translation>La partida es tuya.</translation>
    </message>
    <message>
        <source>Your chance is the same either way.</source>
        <translation>Tu probabilidad es la misma en ambos casos.</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and {total} cannot bring you first place.</source>
        <translation>
            <numerusform>{them} se quedará sin puntos, así que es la última ronda, y tu {total} no te da el primer puesto.</numerusform>
            <numerusform>{them} se quedarán sin puntos, así que es la última ronda, y tu {total} no te da el primer puesto.</numerusform>
        </translation>
    </message>
    <message>
        <source>If you keep {total}, another player reaches 10 points and the match is lost.</source>
        <translation>Si te plantas con {total}, alguien llega a 10 puntos y pierdes la partida.</translation>
    </message>
    <message>
        <source>No face can bust you.</source>
        <translation>Salga lo que salga, no te pasas.</translation>
    </message>
    <message>
        <source>Those still to play would too often pass your {total}.</source>
        <translation>Es demasiado fácil que quienes faltan por jugar superen tu {total}.</translation>
    </message>
    <message>
        <source>You are only level on {total}, and any face that does not bust puts you ahead.</source>
        <translation>Con {total} solo empatas; si tiras y no te pasas, te pones por delante.</translation>
    </message>
    <message>
        <source>You are behind the {top}, and a {faces} would catch it.</source>
        <translation>Vas por detrás del {top}, y con un {faces} lo alcanzas.</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you need more from it than {total}.</source>
        <translation>
            <numerusform>{them} se quedará sin puntos, así que es la última ronda, y necesitas un total mayor que {total}.</numerusform>
            <numerusform>{them} se quedarán sin puntos, así que es la última ronda, y necesitas un total mayor que {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} could reach 10 points in this game, and {total} is too little to stop that.</source>
        <translation>
            <numerusform>{them} podría llegar a 10 puntos en esta ronda, y tu {total} es poco para impedirlo.</numerusform>
            <numerusform>{them} podrían llegar a 10 puntos en esta ronda, y tu {total} es poco para impedirlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning this game would take you to 10 points, which is worth the risk.</source>
        <translation>Si ganas esta ronda llegas a 10 puntos: vale la pena arriesgarse.</translation>
    </message>
    <message>
        <source>You are behind on points, so a win would help more than a bust would hurt.</source>
        <translation>Vas por detrás en puntos: ganar te ayuda más de lo que te perjudica pasarte.</translation>
    </message>
    <message>
        <source>On these points, a win would help more than a bust would hurt.</source>
        <translation>Con estos puntos, ganar te ayuda más de lo que te perjudica pasarte.</translation>
    </message>
    <message>
        <source>Keeping {total} wins you the match.</source>
        <translation>Si te plantas con {total}, ganas la partida.</translation>
    </message>
    <message>
        <source>Your {total} wins this game as it stands.</source>
        <translation>Con tu {total} ya ganas esta ronda.</translation>
    </message>
    <message>
        <source>No face can bust you, but on these points a higher total can work against you.</source>
        <translation>No puedes pasarte, pero con estos puntos un total más alto puede perjudicarte.</translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is the highest, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Tu {total} es el total más alto, y te pasarías con %n de las 6 caras.</numerusform>
            <numerusform>Tu {total} es el total más alto, y te pasarías con %n de las 6 caras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is as high as any, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Tu {total} empata con el total más alto, y te pasarías con %n de las 6 caras.</numerusform>
            <numerusform>Tu {total} empata con el total más alto, y te pasarías con %n de las 6 caras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are behind the {top}, but %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Vas por detrás del {top}, pero te pasarías con %n de las 6 caras.</numerusform>
            <numerusform>Vas por detrás del {top}, pero te pasarías con %n de las 6 caras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you may come first as you are.</source>
        <translation>
            <numerusform>{them} se quedará sin puntos, así que es la última ronda, y puedes lograr el primer puesto tal como estás.</numerusform>
            <numerusform>{them} se quedarán sin puntos, así que es la última ronda, y puedes lograr el primer puesto tal como estás.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bust would end the match, with you on 0 points.</source>
        <translation>Si te pasas, te quedas sin puntos y se acaba la partida.</translation>
    </message>
    <message>
        <source>Nobody has more points, so a bust would hurt more than a win would help.</source>
        <translation>Nadie tiene más puntos que tú: pasarte te perjudica más de lo que te ayuda ganar.</translation>
    </message>
    <message>
        <source>On these points, a bust would hurt more than a win would help.</source>
        <translation>Con estos puntos, pasarte te perjudica más de lo que te ayuda ganar.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>El archivo o su carpeta son de solo lectura.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>La carpeta no existe.</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <translation>El sistema dice: {cause}</translation>
    </message>
    <message>
        <source>Another program has locked {path}</source>
        <translation>Otro programa tiene bloqueado el archivo {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <translation>Este archivo o su carpeta son de solo lectura o no están accesibles: {path}</translation>
    </message>
    <message>
        <source>The history needs the newer version of Dice Blackjack that wrote it.</source>
        <translation>El historial necesita la versión más reciente de Dice Blackjack con la que se guardó.</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>El archivo del historial está dañado.</translation>
    </message>
    <message>
        <source>Cannot use {path}: {cause}</source>
        <translation>No se puede usar {path}: {cause}</translation>
    </message>
    <message>
        <source>Saved matches cannot be opened yet, and the game will keep trying.</source>
        <translation>Aún no se pueden abrir las partidas guardadas; el juego lo seguirá intentando.</translation>
    </message>
    <message>
        <source>Not saved yet: play on, and the game will keep trying.</source>
        <translation>Aún sin guardar: sigue jugando, el juego lo volverá a intentar.</translation>
    </message>
    <message>
        <source>It is too long.</source>
        <comment>a stored match</comment>
        <translation>Es demasiado larga.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <comment>a stored match</comment>
        <translation>Está dañada.</translation>
    </message>
    <message>
        <source>One of its names is not allowed.</source>
        <comment>a stored match</comment>
        <translation>Uno de sus nombres no está permitido.</translation>
    </message>
    <message>
        <source>It breaks the rules.</source>
        <comment>a stored match</comment>
        <translation>No cumple las reglas.</translation>
    </message>
    <message>
        <source>Your last match was skipped, and is kept in the history.</source>
        <translation>Tu última partida no se cargó, pero se conserva en el historial.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped, but kept: %Ln damaged record(s).</source>
        <translation>
            <numerusform>Se omitió %Ln partida dañada, pero se conserva.</numerusform>
            <numerusform>Se omitieron %Ln partidas dañadas, pero se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history file was deleted while the game was open. A new one has been started, with the match on the table.</source>
        <translation>El archivo del historial se borró con el juego abierto. Se creó uno nuevo, con la partida que está en la mesa.</translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation>Recuperando partidas de un archivo de historial dañado…</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <translation>El archivo dañado se conserva como {path}</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>El archivo del historial estaba dañado: se recuperó %Ln partida.</numerusform>
            <numerusform>El archivo del historial estaba dañado: se recuperaron %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln match(es) could not be read.</source>
        <translation>
            <numerusform>Al menos %Ln partida no se pudo leer.</numerusform>
            <numerusform>Al menos %Ln partidas no se pudieron leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>None seems to be lost.</source>
        <comment>matches</comment>
        <translation>Parece que no se perdió ninguna.</translation>
    </message>
    <message>
        <source>A damaged history file could not be rescued. The game will try again when it starts.</source>
        <translation>No se pudo recuperar un archivo de historial dañado. El juego lo intentará de nuevo al abrirse.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Se guardó como {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <translation>No se guardó nada en {name}.</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <comment>rolls on this total or less</comment>
        <translation>Tira con {total} o menos</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <translation>Partidas jugadas: {matches} de {goal}.</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <translation>Rondas por partida, en promedio: {games}.</translation>
    </message>
    <message>
        <source>bust rate {rate}</source>
        <translation>se pasa: {rate}</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is ahead.</source>
        <translation>Son muy pocas partidas para saber qué estrategia va ganando.</translation>
    </message>
    <message>
        <source>Too close to call: “{leader}” comes first, but it could be luck.</source>
        <translation>Está muy reñido: «{leader}» va en cabeza, pero podría ser suerte.</translation>
    </message>
    <message>
        <source>“{leader}” is really ahead: luck seldom gives such a lead.</source>
        <translation>«{leader}» va ganando de verdad: la suerte rara vez da tanta ventaja.</translation>
    </message>
    <message>
        <source>Playing in this order: ({names})</source>
        <translation>Orden de juego: ({names})</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>Empieza la ronda. Cada jugador tira 2 dados</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
        <translation>{name}, ¿tiras o te plantas? (r/m) r</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <translation>{name}, ¿tiras o te plantas? (r/m) m</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>¿Jugar otra ronda? (y/n) y</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>¿Jugar otra ronda? (y/n) n</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <translation>{name}, dados: ({dice}), total {total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <translation>{name}, dados: ({dice}), total {total}. ¡Se pasó!</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <translation>{name}, dados: ({dice}), total {total}. ¡Gana! Puntos: {before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <translation>{name}, dados: ({dice}), total {total}. ¡Se pasó! Puntos: {before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <translation>{name}, dados: ({dice}), total {total}. Puntos: {points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>Alguien se quedó sin puntos. Fin de la partida</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>Alguien tiene 10 puntos. Fin de la partida</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <translation>
            <numerusform>Participa %n jugador</numerusform>
            <numerusform>Participan %n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>That name is too long: the most is 24 characters.</source>
        <translation>Ese nombre es demasiado largo: el máximo es de 24 caracteres.</translation>
    </message>
    <message>
        <source>A name cannot contain a line break.</source>
        <translation>Un nombre no puede contener saltos de línea.</translation>
    </message>
    <message>
        <source>A name cannot contain a tab or another control character.</source>
        <translation>Un nombre no puede contener tabulaciones ni otros caracteres de control.</translation>
    </message>
    <message>
        <source>A name cannot contain a text-direction override.</source>
        <translation>Un nombre no puede contener marcas que fuercen la dirección del texto.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>Un nombre necesita al menos un carácter visible.</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <translation>{name} ya está jugando. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>¡Hacen falta al menos 3 jugadores y aún no hay ninguno!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>¡Hacen falta al menos 3 jugadores y solo hay 1!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>¡Hacen falta al menos 3 jugadores y solo hay 2!</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} o {last}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <translation>{words}.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#x202f;%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>menos de 1&#x202f;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>más de 99&#x202f;%</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <translation>Acércate a 13 tanto como te atrevas</translation>
    </message>
    <message>
        <source>Roll toward 13: the closest gains 2 points, but go over and you lose 2.</source>
        <translation>Tira los dados: quien quede más cerca de 13 gana 2 puntos, pero quien se pase pierde 2.</translation>
    </message>
    <message>
        <source>The match ends at 0 or 10 points.</source>
        <translation>La partida acaba con 0 o 10 puntos.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>Aún no hay ninguna partida.</translation>
    </message>
    <message>
        <source>No more games.</source>
        <translation>No hay más rondas.</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <translation>{name} se planta con {total}.</translation>
    </message>
    <message>
        <source>{name} throws a {face}, total {total}.</source>
        <translation>{name} saca un {face}, total {total}.</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>¡Se pasó!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Jugada deshecha.</translation>
    </message>
    <message>
        <source>Press A for a rematch.</source>
        <translation>Pulsa A para jugar la revancha.</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>Pulsa C para continuar.</translation>
    </message>
    <message>
        <source>Press 1 to 6 for a die.</source>
        <translation>Pulsa del 1 al 6 para anotar un dado.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <translation>Ahora no.</translation>
    </message>
    <message>
        <source>{name} to play, on {total}.</source>
        <translation>Juega {name}, que lleva {total}.</translation>
    </message>
    <message>
        <source>The dice are in the air.</source>
        <translation>Los dados están en el aire.</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} está jugando…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <translation>{name}, ¿tiras o te plantas?</translation>
    </message>
    <message>
        <source>{name}, your second die?</source>
        <translation>{name}, ¿tu segundo dado?</translation>
    </message>
    <message>
        <source>{name}, your first die?</source>
        <translation>{name}, ¿tu primer dado?</translation>
    </message>
    <message>
        <source>The total to beat is 13, which can only be matched.</source>
        <translation>El total más alto es 13, y solo se puede igualar.</translation>
    </message>
    <message>
        <source>The total to beat is {total}.</source>
        <translation>Hay que superar un total de {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <translation>
            <numerusform>Por ahora el total más alto es {total}, pero {names} aún puede tirar.</numerusform>
            <numerusform>Por ahora el total más alto es {total}, pero {names} aún pueden tirar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <translation>Por ahora el total más alto es {total}.</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>A superar: {total}</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <translation>En cabeza: {total}</translation>
    </message>
    <message>
        <source>This game ends the match.</source>
        <translation>Con esta ronda acaba la partida.</translation>
    </message>
    <message>
        <source>A bust ends the match.</source>
        <translation>Si te pasas, acaba la partida.</translation>
    </message>
    <message>
        <source>A win ends the match.</source>
        <translation>Si ganas, acaba la partida.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <translation>Nadie gana la ronda</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <translation>{name} gana la ronda</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the game</source>
        <translation>
            <numerusform>%n jugador gana la ronda</numerusform>
            <numerusform>%n jugadores ganan la ronda</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the game</source>
        <translation>{names} ganan la ronda</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <translation>
            <numerusform>Todos tienen %n punto.</numerusform>
            <numerusform>Todos tienen %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <translation>
            <numerusform>{names} va ganando la partida con %n punto.</numerusform>
            <numerusform>{names} va ganando la partida con %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <translation>
            <numerusform>{names} van ganando la partida con %n punto.</numerusform>
            <numerusform>{names} van ganando la partida con %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>One win from 10 points: {names}.</source>
        <translation>A una ronda de llegar a 10 puntos: {names}.</translation>
    </message>
    <message>
        <source>One bust from 0 points: {names}.</source>
        <translation>Pasarse dejaría sin puntos a {names}.</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>¡{name} gana la partida!</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the match!</source>
        <translation>
            <numerusform>¡%n jugador gana la partida!</numerusform>
            <numerusform>¡%n jugadores ganan la partida!</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the match!</source>
        <translation>¡{names} ganan la partida!</translation>
    </message>
    <message numerus="yes">
        <source>The players ended the match after %n game(s).</source>
        <translation>
            <numerusform>Los jugadores terminaron la partida tras %n ronda.</numerusform>
            <numerusform>Los jugadores terminaron la partida tras %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <translation>
            <numerusform>{names} se quedó sin puntos.</numerusform>
            <numerusform>{names} se quedaron sin puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <translation>
            <numerusform>{names} llegó a 10 puntos.</numerusform>
            <numerusform>{names} llegaron a 10 puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <translation>Ronda {number}. El orden es {names}.</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <translation>{name} tiene {faces}, total {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <translation>
            <numerusform>{name} sube a %n punto.</numerusform>
            <numerusform>{name} sube a %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <translation>
            <numerusform>{name} se pasó y baja a %n punto.</numerusform>
            <numerusform>{name} se pasó y baja a %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Robot fácil</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <translation>Robot normal</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <translation>Robot experto</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <comment>matches won</comment>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>To throw</source>
        <translation>Debe tirar</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>shows the highest total, but has yet to play</comment>
        <translation>En cabeza</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Le toca</translation>
    </message>
    <message>
        <source>To beat</source>
        <comment>has kept the highest total</comment>
        <translation>A superar</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Por detrás</translation>
    </message>
    <message>
        <source>Won game</source>
        <translation>¡Gana!</translation>
    </message>
    <message>
        <source>Won match</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <translation>dados {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation>total {total}</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}, {wins}.</source>
        <translation>Puesto {place}: {name}, {points}, {wins}.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <translation>{name}, {role}, ocupa el asiento {number}.</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <translation>{name} ocupa el asiento {number}.</translation>
    </message>
    <message numerus="yes">
        <source>This match was stopped early, after %n game(s), so the review ends on each player&apos;s chance at that moment.</source>
        <translation>
            <numerusform>Esta partida se terminó antes de tiempo, tras %n ronda, así que el análisis acaba con la probabilidad de cada jugador en ese momento.</numerusform>
            <numerusform>Esta partida se terminó antes de tiempo, tras %n rondas, así que el análisis acaba con la probabilidad de cada jugador en ese momento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s chance of winning the match, move by move.</source>
        <translation>La probabilidad que tiene cada jugador de ganar la partida, jugada a jugada.</translation>
    </message>
    <message>
        <source>This match is unfinished, so the review ends on each player&apos;s chance at that moment.</source>
        <translation>Esta partida está sin terminar, así que el análisis acaba con la probabilidad de cada jugador en ese momento.</translation>
    </message>
    <message>
        <source>{name} has {chance}</source>
        <translation>{name} tiene {chance}</translation>
    </message>
    <message>
        <source>Before the first throw.</source>
        <translation>Antes de la primera tirada.</translation>
    </message>
    <message>
        <source>Chances: {everyone}.</source>
        <translation>Probabilidades: {everyone}.</translation>
    </message>
    <message>
        <source>Roll on {total}</source>
        <translation>Tiró con {total}</translation>
    </message>
    <message>
        <source>Miss on {total}</source>
        <translation>Paró con {total}</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to roll, for a chance of {got}. A miss would have given {best}.</source>
        <translation>Con {total}, {name} decidió tirar, con una probabilidad de {got}. Plantándose habría sido de {best}.</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to miss, for a chance of {got}. A roll would have given {best}.</source>
        <translation>Con {total}, {name} decidió plantarse, con una probabilidad de {got}. Tirando habría sido de {best}.</translation>
    </message>
    <message>
        <source>Chance given up per risky choice (lower is better)</source>
        <translation>Probabilidad perdida por decisión con riesgo (menos es mejor)</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <comment>two dates, and a list of percentages</comment>
        <translation>Del {first} al {last}: {shares}.</translation>
    </message>
    <message>
        <source>No costly habit: every risky choice was the best.</source>
        <translation>Ninguna mala costumbre: todas las decisiones con riesgo fueron las mejores.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when behind.</source>
        <translation>La costumbre que sale más cara es tirar con {total} yendo por detrás.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when level.</source>
        <translation>La costumbre que sale más cara es tirar con {total} en caso de empate.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when ahead.</source>
        <translation>La costumbre que sale más cara es tirar con {total} yendo por delante.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when behind.</source>
        <translation>La costumbre que sale más cara es plantarse con {total} yendo por detrás.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when level.</source>
        <translation>La costumbre que sale más cara es plantarse con {total} en caso de empate.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when ahead.</source>
        <translation>La costumbre que sale más cara es plantarse con {total} yendo por delante.</translation>
    </message>
    <message numerus="yes">
        <source>It was a mistake %Ln time(s), at an average cost of {chance}.</source>
        <translation>
            <numerusform>Fue un error %Ln vez, con un costo promedio de {chance}.</numerusform>
            <numerusform>Fue un error %Ln veces, con un costo promedio de {chance}.</numerusform>
        </translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Tus propios dados</translation>
    </message>
    <message numerus="yes">
        <source>Too few to tell: %Ln throw(s) so far, and the test needs {least}.</source>
        <translation>
            <numerusform>Aún no se sabe: va %Ln tirada y la prueba necesita {least}.</numerusform>
            <numerusform>Aún no se sabe: van %Ln tiradas y la prueba necesita {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of unfair dice. In %Ln throw(s), fair dice are at least this uneven {times} times in 100.</source>
        <translation>
            <numerusform>No parecen cargados. En %Ln tirada, {times} de cada 100 veces unos dados normales dan diferencias así o mayores.</numerusform>
            <numerusform>No parecen cargados. En %Ln tiradas, {times} de cada 100 veces unos dados normales dan diferencias así o mayores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual, but it happens. In %Ln throw(s), fair dice are at least this uneven 1 time in {times}.</source>
        <translation>
            <numerusform>Es raro, pero pasa. En %Ln tirada, 1 de cada {times} veces unos dados normales dan diferencias así o mayores.</numerusform>
            <numerusform>Es raro, pero pasa. En %Ln tiradas, 1 de cada {times} veces unos dados normales dan diferencias así o mayores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These dice look unfair. In %Ln throw(s), fair dice are at least this uneven less than 1 time in 1,000.</source>
        <translation>
            <numerusform>Estos dados parecen cargados. En %Ln tirada, unos dados normales dan diferencias así o mayores menos de 1 vez de cada 1000.</numerusform>
            <numerusform>Estos dados parecen cargados. En %Ln tiradas, unos dados normales dan diferencias así o mayores menos de 1 vez de cada 1000.</numerusform>
        </translation>
    </message>
    <message>
        <source>face {face}: {count}</source>
        <translation>cara {face}: {count}</translation>
    </message>
    <message>
        <source>Expected {expected} of each; {counts}.</source>
        <translation>Lo esperado es {expected} por cara; {counts}.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Total</source>
        <comment>of the dice</comment>
        <translation>Total</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <translation>{name}: puntos</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <translation>{name}: total</translation>
    </message>
    <message>
        <source>{name} is to play</source>
        <translation>Juega {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>What If</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Tick whose turn it is. Set points and totals, or click a lane.</source>
        <translation>Marca a quién le toca. Ajusta puntos y totales, o haz clic en una fila.</translation>
    </message>
    <message>
        <source>Best on each total</source>
        <translation>Lo mejor con cada total</translation>
    </message>
</context>
</TS>
