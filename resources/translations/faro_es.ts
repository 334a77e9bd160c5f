<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Lesson</name>
    <message>
        <source>What is a perfect shuffle?</source>
        <translation>¿Qué es una mezcla perfecta?</translation>
    </message>
    <message>
        <source>Here are six cards, with the top of the deck at the left. A perfect shuffle begins with a cut, exactly in the middle.</source>
        <translation>Aquí hay seis cartas, con la de arriba a la izquierda. Una mezcla perfecta empieza con un corte, justo por la mitad.</translation>
    </message>
    <message>
        <source>Three cards in each half. We will take a card from each half in turn. Which will land next to the 7♠?</source>
        <translation>Tres cartas en cada mitad. Tomaremos una de cada mitad, por turnos. ¿Cuál caerá junto al 7♠?</translation>
    </message>
    <message>
        <source>Each card stands by the gap that it will fill. Were you right? Now push the halves together.</source>
        <translation>Cada carta está junto al hueco que va a ocupar. ¿Acertaste? Ahora juntemos las mitades.</translation>
    </message>
    <message>
        <source>7♠ J♠ 8♠ Q♠ 9♠ K♠: blue, orange, blue, orange. That is a perfect shuffle, and nothing in it is left to chance.</source>
        <translation>7♠ J♠ 8♠ Q♠ 9♠ K♠: azul, naranja, azul, naranja. Eso es una mezcla perfecta, y en ella nada queda al azar.</translation>
    </message>
    <message>
        <source>Now eight cards, coloured by where they start. If we shuffle again and again, will they get more and more mixed?</source>
        <translation>Ahora ocho cartas, con el color de su lugar inicial. Si mezclamos una y otra vez, ¿se desordenarán cada vez más?</translation>
    </message>
    <message>
        <source>After two shuffles the odd cards have gathered, and so have the even ones. What will the next shuffle do?</source>
        <translation>Tras dos mezclas se han juntado las impares, y también las pares. ¿Qué hará la siguiente mezcla?</translation>
    </message>
    <message>
        <source>Every card is home! Three perfect shuffles put eight cards back in order, so the last row is the same as the first.</source>
        <translation>¡Todas están en su sitio! Tres mezclas perfectas restauran el orden de ocho cartas, así que la última fila es igual que la primera.</translation>
    </message>
    <message>
        <source>Why 52 cards take 8</source>
        <translation>Por qué a 52 cartas les bastan 8</translation>
    </message>
    <message>
        <source>Keep your eye on card 2, which starts with 1 card above it. How many will be above it after each shuffle?</source>
        <translation>Fíjate en la carta 2, que empieza con 1 carta encima. ¿Cuántas tendrá encima después de cada mezcla?</translation>
    </message>
    <message>
        <source>There were 2, then 4, and now 8. Watch the bracket as the cards are spread. How many partners will join the cards in it?</source>
        <translation>Tuvo 2, luego 4 y ahora 8. Mira el corchete mientras se separan las cartas. ¿Cuántas parejas se unirán a las que abarca?</translation>
    </message>
    <message>
        <source>Each card above yours gained a partner, so there are 16. How many will there be next?</source>
        <translation>Cada carta que había sobre la tuya ganó una pareja, así que hay 16. ¿Cuántas habrá después?</translation>
    </message>
    <message>
        <source>There are 32. But a deck of 52 cannot put 64 cards above yours. What will the cut do to the bracket?</source>
        <translation>Hay 32. Pero una baraja de 52 no puede poner 64 cartas sobre la tuya. ¿Qué le hará el corte al corchete?</translation>
    </message>
    <message>
        <source>It took the top 26 away, and left 6. Each will get a partner, and so will your card. How many will be above it then?</source>
        <translation>Se llevó las 26 de arriba y dejó 6. Cada una tendrá una pareja, y tu carta también. ¿Cuántas tendrá encima entonces?</translation>
    </message>
    <message>
        <source>13, not 64. The 26 cut away did not double to 52, but your card’s partner adds 1: so 51 fewer. When will your card be home?</source>
        <translation>Son 13, y no 64. El corte quitó 26, que duplicadas serían 52, y la pareja de tu carta suma 1: quedan 51 menos. ¿Cuándo volverá a su sitio?</translation>
    </message>
    <message>
        <source>After 8 shuffles it has 1 card above it again, so it is home. Which card shall we try next?</source>
        <translation>Tras 8 mezclas tiene otra vez 1 carta encima, así que está en su sitio. ¿Con qué carta probamos ahora?</translation>
    </message>
    <message>
        <source>Take card 4, which has 3 above it. Will its count double, and lose 51 in the bottom half, in the same way?</source>
        <translation>Toma la carta 4, que tiene 3 encima. ¿También se duplicará su cuenta, y perderá 51 en la mitad de abajo?</translation>
    </message>
    <message>
        <source>It does. Plain doubling would have made 3 into 768, but the cuts took away only whole lots of 51, so 3 is left. Would that work for any card?</source>
        <translation>Sí. Solo duplicando, 3 habría llegado a 768, pero los cortes solo quitaron múltiplos de 51, y quedan 3. ¿Valdrá para cualquier carta?</translation>
    </message>
    <message>
        <source>Try them all. Each card goes round a ring of the places that it visits. Of the cards that move, which will be home first?</source>
        <translation>Probemos todas. Cada carta recorre un anillo con los lugares que visita. De las que se mueven, ¿cuáles volverán antes?</translation>
    </message>
    <message>
        <source>Those in the ring of 2. How many times will it go round before the rings of 8 are home?</source>
        <translation>Las del anillo de 2. ¿Cuántas vueltas dará antes de que vuelvan los anillos de 8?</translation>
    </message>
    <message>
        <source>4 times. So all the rings are home together, and that is why 52 cards take 8. Can you find the reason for another size?</source>
        <translation>4 vueltas. Así todos los anillos vuelven a la vez, y por eso 52 cartas tardan 8 mezclas. ¿Sabrías explicarlo para otro tamaño?</translation>
    </message>
    <message>
        <source>Two jokers spoil it</source>
        <translation>Dos comodines lo estropean</translation>
    </message>
    <message>
        <source>Here is a deck of 52 cards, and below it the same deck with its two jokers. Which will come home first?</source>
        <translation>Aquí hay una baraja de 52 cartas, y debajo la misma con sus dos comodines. ¿Cuál volverá antes a su orden?</translation>
    </message>
    <message>
        <source>The 52 cards are home after 8 shuffles, and the 54 are nowhere near. Make a guess: how many will they need?</source>
        <translation>Las 52 cartas han vuelto tras 8 mezclas, y las 54 ni se acercan. Adivina: ¿cuántas necesitarán?</translation>
    </message>
    <message>
        <source>52 shuffles! Doubling comes back to 1 after 8 shuffles when the places wrap round at 51, but after 52 when they wrap at 53.</source>
        <translation>¡52 mezclas! Si duplicas y vas restando 51, vuelves a 1 en 8 pasos. Si vas restando 53, hacen falta 52.</translation>
    </message>
    <message>
        <source>No jokers now. An out-shuffle keeps the top card on top, and an in-shuffle tucks it in second. Can so little matter?</source>
        <translation>Ya sin comodines. La mezcla exterior deja arriba la primera carta, y la interior la pone segunda. ¿Puede importar algo tan pequeño?</translation>
    </message>
    <message>
        <source>It can: 8 out-shuffles, but 52 in-shuffles. An in-shuffle wraps round at 53, just as if the jokers were there.</source>
        <translation>Sí: 8 mezclas exteriores, pero 52 interiores. La interior da la vuelta en 53, como si estuvieran los comodines.</translation>
    </message>
    <message>
        <source>Do bigger decks always take longer? Here are 1024 cards and 1020, seen from the side. Which comes home first?</source>
        <translation>¿Tardan siempre más las barajas mayores? Aquí hay 1024 cartas y 1020, vistas de lado. ¿Cuál vuelve antes?</translation>
    </message>
    <message>
        <source>The bigger deck, after only 10 shuffles, because 10 doublings make 1024. And the smaller deck?</source>
        <translation>La mayor, tras solo 10 mezclas, porque duplicando 10 veces se llega a 1024. ¿Y la menor?</translation>
    </message>
    <message>
        <source>1018 shuffles, for four cards fewer! What counts is not the size of a deck, but how soon doubling comes back to 1.</source>
        <translation>¡1018 mezclas, con cuatro cartas menos! No cuenta el tamaño de la baraja, sino lo pronto que se vuelve a 1 al duplicar.</translation>
    </message>
    <message>
        <source>Shuffling in binary</source>
        <translation>Mezclar en binario</translation>
    </message>
    <message>
        <source>Here are 16 cards. Yours has 3 above it, which is 0011 in binary. What will a shuffle do to those digits?</source>
        <translation>Aquí hay 16 cartas. La tuya tiene 3 encima, que es 0011 en binario. ¿Qué les hará una mezcla a esas cifras?</translation>
    </message>
    <message>
        <source>0110. Each card above yours gained a partner, and doubling slides the digits to the left. What if a 1 falls off the end?</source>
        <translation>0110. Cada carta sobre la tuya ganó una pareja, y al duplicar las cifras se corren a la izquierda. ¿Y si un 1 se sale?</translation>
    </message>
    <message>
        <source>It comes round, so 1100 became 1001: from the bottom half, your card’s own partner lands above it. When will it be home?</source>
        <translation>Da la vuelta, y 1100 pasó a 1001: desde la mitad de abajo, la pareja de tu carta cae encima de ella. ¿Cuándo volverá?</translation>
    </message>
    <message>
        <source>After four shuffles, as there are four digits to go round. What about the top card, which has 0000 above it?</source>
        <translation>Tras cuatro mezclas, pues son cuatro las cifras que giran. ¿Y la carta de arriba, que tiene 0000 encima?</translation>
    </message>
    <message>
        <source>An out-shuffle only doubles that, so it stays on top. What will an in-shuffle do to its digits?</source>
        <translation>La mezcla exterior solo duplica eso, así que sigue arriba. ¿Qué les hará a sus cifras una mezcla interior?</translation>
    </message>
    <message>
        <source>In puts a partner above it, and so writes a 1 on the right where out writes a 0. Which shuffles would put 13 cards above it?</source>
        <translation>La interior le pone una pareja encima, y escribe un 1 a la derecha donde la exterior escribe un 0. ¿Qué mezclas le pondrían 13 encima?</translation>
    </message>
    <message>
        <source>Write 13 in binary, 1101, and read it aloud: in, in, out, in. Will the digits appear in that order?</source>
        <translation>Escribe 13 en binario, 1101, y léelo en voz alta: interior, interior, exterior, interior. ¿Saldrán las cifras en ese orden?</translation>
    </message>
    <message>
        <source>They make 1101, so 13 cards are above it. This is the magician Alex Elmsley’s rule. Where would you like to send the top card?</source>
        <translation>Forman 1101, así que tiene 13 cartas encima. Es la regla del mago Alex Elmsley. ¿Adónde quieres mandar la carta de arriba?</translation>
    </message>
    <message>
        <source>Shuffle a list</source>
        <translation>Mezclar una lista</translation>
    </message>
    <message>
        <source>We want to turn this list into 1 a 2 b 3 c 4 d. First we need its middle. Could you find that without counting?</source>
        <translation>Queremos convertir esta lista en 1 a 2 b 3 c 4 d. Primero necesitamos su mitad. ¿Podrías hallarla sin contar?</translation>
    </message>
    <message>
        <source>Let a turtle and a hare race along it. At each hop, the turtle moves on one place and the hare moves on two.</source>
        <translation>Que la recorran una tortuga y una liebre. En cada salto, la tortuga avanza un lugar y la liebre avanza dos.</translation>
    </message>
    <message>
        <source>The hare has always gone twice as far. Where will the turtle be when the hare runs off the end?</source>
        <translation>La liebre siempre lleva el doble de camino. ¿Dónde estará la tortuga cuando la liebre se salga por el final?</translation>
    </message>
    <message>
        <source>Halfway! So we cut just before the turtle, between 4 and a.</source>
        <translation>¡A la mitad! Así que cortamos justo antes de la tortuga, entre 4 y a.</translation>
    </message>
    <message>
        <source>Now open up the halves, and take from each in turn: a number, a letter, a number, a letter…</source>
        <translation>Ahora separa las mitades y toma de cada una por turnos: un número, una letra, un número, una letra…</translation>
    </message>
    <message>
        <source>1 a 2 b 3 c 4 d. That is a perfect shuffle of a list, and we never needed to know how long it was.</source>
        <translation>1 a 2 b 3 c 4 d. Eso es la mezcla perfecta de una lista, y nunca hizo falta saber cuánto medía.</translation>
    </message>
    <message>
        <source>Is Thinaso fair?</source>
        <translation>¿Es justa Thinaso?</translation>
    </message>
    <message>
        <source>Thinaso picks a slot at random and takes its card. If the slot is empty, it takes the nearest card. Does that sound fair?</source>
        <translation>Thinaso elige una casilla al azar y toma su carta. Si está vacía, toma la carta más cercana. ¿Te parece justo?</translation>
    </message>
    <message>
        <source>With three cards it picks among 3 slots, 3 times: 27 paths, all equally likely. Can the 6 orders share them equally?</source>
        <translation>Con tres cartas elige entre 3 casillas, 3 veces: 27 caminos, igual de probables. ¿Pueden repartírselos por igual los 6 órdenes?</translation>
    </message>
    <message>
        <source>No: 6 does not go into 27. Three of the orders get 6 paths each, and the other three get only 3.</source>
        <translation>No: 6 no divide a 27. Tres de los órdenes reciben 6 caminos cada uno, y los otros tres solo 3.</translation>
    </message>
    <message>
        <source>Fisher–Yates, above, picks only among the cards that are left: 3 × 2 × 1 paths. How many is that for each order?</source>
        <translation>Fisher–Yates, arriba, solo elige entre las cartas que quedan: 3 × 2 × 1 caminos. ¿Cuántos tocan a cada orden?</translation>
    </message>
    <message>
        <source>Exactly one. Every order is as likely as any other, so Fisher–Yates is fair, and its map is flat.</source>
        <translation>Exactamente uno. Todos los órdenes son igual de probables, así que Fisher–Yates es justa y su mapa es liso.</translation>
    </message>
    <message>
        <source>Does it matter? Call 75 bingo balls fairly, and ball 1 comes last in 1.3% of games. What is your guess for Thinaso?</source>
        <translation>¿Importa? Si se cantan 75 bolas de bingo de forma justa, la bola 1 sale la última en el 1,3% de las partidas. ¿Y con Thinaso?</translation>
    </message>
    <message>
        <source>About 14% of games! A ball at the end has just a single neighbour, so fewer searches reach it, and it is often left till last.</source>
        <translation>¡En un 14% de las partidas! La bola de un extremo tiene una sola vecina, la alcanzan menos búsquedas y suele quedar para el final.</translation>
    </message>
    <message>
        <source>Seven riffles</source>
        <translation>Siete mezclas americanas</translation>
    </message>
    <message>
        <source>A real riffle is not perfect: the cut is rough, and the cards fall in clumps. Is one riffle enough to mix 52 cards?</source>
        <translation>Una mezcla real no es perfecta: el corte es desigual y las cartas caen en grupos. ¿Basta una para mezclar 52 cartas?</translation>
    </message>
    <message>
        <source>Stop just before the halves are pushed together, and read each lane from left to right. What do you notice?</source>
        <translation>Paremos justo antes de juntar las mitades. Lee cada fila de izquierda a derecha. ¿Qué observas?</translation>
    </message>
    <message>
        <source>The blue numbers still rise, and so do the orange: just two rising runs, so one riffle is not enough. How many would you trust?</source>
        <translation>Los números azules siguen subiendo, y los naranjas también: solo dos series crecientes, así que una no basta. ¿De cuántas te fiarías?</translation>
    </message>
    <message>
        <source>After four riffles the deck looks well mixed. But is every order now about as likely as any other?</source>
        <translation>Tras cuatro mezclas la baraja parece bien revuelta. Pero ¿son ya todos los órdenes casi igual de probables?</translation>
    </message>
    <message>
        <source>Far from it. On the curve, 1 is as unfair as can be, and 0 is fair. Follow the dark dot as we riffle on.</source>
        <translation>Ni mucho menos. En la curva, 1 es lo más injusto posible y 0 es justo. Sigue el punto oscuro mientras mezclamos.</translation>
    </message>
    <message>
        <source>Seven riffles are the first to bring it below a half, to 0.334. That is why people say that seven will do. But keep going.</source>
        <translation>Siete mezclas son las primeras que la bajan de un medio, a 0,334. Por eso se dice que bastan siete. Pero sigamos.</translation>
    </message>
    <message>
        <source>Each riffle about halves what is left: 0.167, 0.085, 0.043. Too few do almost nothing, and then the deck mixes all at once.</source>
        <translation>Cada mezcla deja más o menos la mitad: 0,167, 0,085, 0,043. Unas pocas apenas hacen nada, y luego la baraja se mezcla de golpe.</translation>
    </message>
    <message>
        <source>Here are 8 cards. How many perfect shuffles will bring them home? Write down your guess.</source>
        <translation>Aquí hay 8 cartas. ¿Cuántas mezclas perfectas las devolverán a su orden? Apunta tu respuesta.</translation>
    </message>
    <message>
        <source>They took 3 shuffles. Next we will try twice as many cards. Do you expect twice as many shuffles?</source>
        <translation>Tardaron 3 mezclas. Ahora probaremos con el doble de cartas. ¿Esperas el doble de mezclas?</translation>
    </message>
    <message>
        <source>Here are 16 cards. How many shuffles will they need? Guess again.</source>
        <translation>Aquí hay 16 cartas. ¿Cuántas mezclas necesitarán? Adivina otra vez.</translation>
    </message>
    <message>
        <source>Only 4. Twice the cards cost just one more shuffle. Will that happen again?</source>
        <translation>Solo 4. El doble de cartas cuesta solo una mezcla más. ¿Volverá a pasar?</translation>
    </message>
    <message>
        <source>Here are 32 cards. Can you do better than a guess this time?</source>
        <translation>Aquí hay 32 cartas. ¿Puedes hacer algo mejor que adivinar esta vez?</translation>
    </message>
    <message>
        <source>They take 5, because 5 doublings make 32. Should a slightly smaller deck be faster still?</source>
        <translation>Tardan 5, porque duplicando 5 veces se llega a 32. ¿Debería ser aún más rápida una baraja algo menor?</translation>
    </message>
    <message>
        <source>Take two cards away, and 30 are left. How many shuffles will they need?</source>
        <translation>Quita dos cartas y quedan 30. ¿Cuántas mezclas necesitarán?</translation>
    </message>
    <message>
        <source>They need 28 shuffles! So a deck is not fast because it is small. Which sizes are fast?</source>
        <translation>¡Necesitan 28 mezclas! Así que una baraja no es rápida por ser pequeña. ¿Qué tamaños son rápidos?</translation>
    </message>
    <message>
        <source>Each dot is a deck size, and the lower it lies, the sooner that deck is home. The powers of 2 lie lowest. Which comes after 32?</source>
        <translation>Cada punto es un tamaño de baraja, y cuanto más bajo está, antes vuelve. Las potencias de 2 son las más bajas. ¿Cuál sigue a 32?</translation>
    </message>
    <message>
        <source>Which decks come back fast?</source>
        <translation>¿Qué barajas vuelven pronto?</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>A perfect shuffle needs an even number of items; %1 is odd.</source>
        <translation>Una mezcla perfecta necesita un número par de elementos; %1 es impar.</translation>
    </message>
    <message>
        <source>This is a Knight, which a 52-card deck does not have.</source>
        <translation>Es un caballo, que no existe en la baraja de 52 cartas.</translation>
    </message>
    <message>
        <source>%1 has the %2 %3 (%4), which only looks like “%5”.</source>
        <translation>%1 contiene la %2 %3 (%4), que solo se parece a «%5».</translation>
    </message>
    <message>
        <source>%1 is not a playing card. Try 10H, 10♥ or “ten of hearts”.</source>
        <translation>%1 no es un naipe. Prueba con 10H, 10♥ o «ten of hearts».</translation>
    </message>
    <message>
        <source>Too many cards: the limit is %1.</source>
        <translation>Demasiadas cartas: el límite es %1.</translation>
    </message>
    <message>
        <source>The range %1 must stay in one suit.</source>
        <translation>El intervalo %1 debe ser de un solo palo.</translation>
    </message>
    <message>
        <source>Cyrillic letter</source>
        <translation>letra cirílica</translation>
    </message>
    <message>
        <source>Greek letter</source>
        <translation>letra griega</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>letra</translation>
    </message>
    <message>
        <source>full-width character</source>
        <translation>variante de ancho completo</translation>
    </message>
    <message>
        <source>A deck needs at least 2 cards, not %1.</source>
        <translation>Una baraja necesita al menos 2 cartas, no %1.</translation>
    </message>
    <message>
        <source>Too many cards: the limit is 2^64 − 2, or %1.</source>
        <translation>Demasiadas cartas: el límite es 2^64 − 2, o %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) are too many to shuffle: the limit is %2.</source>
        <translation>
            <numerusform>No se puede mezclar una baraja de %1 carta: el límite es %2.</numerusform>
            <numerusform>No se puede mezclar una baraja de %1 cartas: el límite es %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) are too many to measure for fairness: the limit is %2.</source>
        <translation>
            <numerusform>No se puede medir la equidad con %1 carta: el límite es %2.</numerusform>
            <numerusform>No se puede medir la equidad con %1 cartas: el límite es %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The label %1 is blank, or holds a line end or another control character.</source>
        <translation>La etiqueta %1 está vacía, o tiene un salto de línea u otro carácter de control.</translation>
    </message>
    <message numerus="yes">
        <source>The label %1 is too long: the limit is %2 character(s).</source>
        <translation>
            <numerusform>La etiqueta %1 es demasiado larga: el límite es de %2 carácter.</numerusform>
            <numerusform>La etiqueta %1 es demasiado larga: el límite es de %2 caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>New deck (US)</source>
        <translation>Baraja nueva (EE. UU.)</translation>
    </message>
    <message>
        <source>New deck (European)</source>
        <translation>Baraja nueva (europea)</translation>
    </message>
    <message>
        <source>Si Stebbins</source>
        <translation>Si Stebbins</translation>
    </message>
    <message>
        <source>Eight Kings</source>
        <translation>Ocho Reyes</translation>
    </message>
    <message>
        <source>Mnemonica</source>
        <translation>Mnemónica</translation>
    </message>
    <message>
        <source>Aronson</source>
        <translation>Aronson</translation>
    </message>
    <message>
        <source>%1 is not a stack. The stacks are %2.</source>
        <translation>%1 no es una ordenación. Las ordenaciones son %2.</translation>
    </message>
    <message>
        <source>%1 is not a move.</source>
        <translation>%1 no es una maniobra.</translation>
    </message>
    <message>
        <source>“%1” needs a number, as in “%1 3”.</source>
        <translation>«%1» necesita un número, como en «%1 3».</translation>
    </message>
    <message>
        <source>“%1” lacks a number. Write “%2”.</source>
        <translation>A «%1» le falta un número. Escribe «%2».</translation>
    </message>
    <message>
        <source>“%1” needs a number of at least %2.</source>
        <translation>«%1» necesita un número de al menos %2.</translation>
    </message>
    <message>
        <source>Perfect shuffles</source>
        <translation>Mezclas perfectas</translation>
    </message>
    <message>
        <source>Cuts and packets</source>
        <translation>Cortes y paquetes</translation>
    </message>
    <message>
        <source>Card by card</source>
        <translation>Carta a carta</translation>
    </message>
    <message>
        <source>Random shuffles</source>
        <translation>Mezclas al azar</translation>
    </message>
    <message>
        <source>“%1” has too many numbers. Write “%2”.</source>
        <translation>«%1» tiene demasiados números. Escribe «%2».</translation>
    </message>
    <message>
        <source>“%1 %2” reads two ways. Write “%1*%2” to repeat it, or “%1 %3 %2”.</source>
        <translation>«%1 %2» tiene dos lecturas. Escribe «%1*%2» para repetirla, o «%1 %3 %2».</translation>
    </message>
    <message>
        <source>“%1” takes no number. Did you mean “%1*%2”?</source>
        <translation>«%1» no lleva número. ¿Querías decir «%1*%2»?</translation>
    </message>
    <message>
        <source>“%1” takes no list of numbers.</source>
        <translation>«%1» no lleva una lista de números.</translation>
    </message>
    <message>
        <source>“%1” is random, so nothing undoes it.</source>
        <translation>«%1» es al azar, así que nada la deshace.</translation>
    </message>
    <message>
        <source>“top” needs at least 2 cards.</source>
        <translation>«top» necesita al menos 2 cartas.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” names position %2, and the deck has %3 card(s).</source>
        <translation>
            <numerusform>«%1» nombra la posición %2, y la baraja tiene %3 carta.</numerusform>
            <numerusform>«%1» nombra la posición %2, y la baraja tiene %3 cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” needs more cards than the deck’s %2.</source>
        <translation>«%1» necesita más cartas que las %2 de la baraja.</translation>
    </message>
    <message>
        <source>“%1” cannot be made: %2.</source>
        <translation>No se puede hacer «%1»: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The decks differ: %1 card(s) and %2.</source>
        <translation>
            <numerusform>Las barajas son distintas: %1 carta y %2.</numerusform>
            <numerusform>Las barajas son distintas: %1 cartas y %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is random, and needs a source of picks.</source>
        <translation>«%1» es al azar, y necesita una fuente de elecciones.</translation>
    </message>
    <message>
        <source>%1 reads two ways. Write “anti-out” or “anti-in”.</source>
        <translation>%1 tiene dos lecturas. Escribe «anti-out» o «anti-in».</translation>
    </message>
    <message>
        <source>%1 reads two ways. Write “weave-in K” for a packet woven in beneath the top card, or “out” for an odd deck whose larger half holds the smaller.</source>
        <translation>%1 tiene dos lecturas. Escribe «weave-in K» para entrelazar un paquete bajo la carta de arriba, u «out» para una baraja impar cuya mitad mayor envuelve a la menor.</translation>
    </message>
    <message>
        <source>%1 reads two ways. Write “out” to keep the top card on top, or “in”.</source>
        <translation>%1 tiene dos lecturas. Escribe «out» para dejar arriba la primera carta, o «in».</translation>
    </message>
    <message>
        <source>%1 reads two ways. Write “horseshoe-out” to keep the top card on top, or “horseshoe-in”.</source>
        <translation>%1 tiene dos lecturas. Escribe «horseshoe-out» para dejar arriba la primera carta, o «horseshoe-in».</translation>
    </message>
    <message>
        <source>%1 turns cards over, and Faro has no face-up cards.</source>
        <translation>%1 voltea cartas, y Faro no tiene cartas boca arriba.</translation>
    </message>
    <message>
        <source>%1 is not a move. Did you mean “%2”?</source>
        <translation>%1 no es una maniobra. ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>%1 is not a move. The moves are %2.</source>
        <translation>%1 no es una maniobra. Las maniobras son %2.</translation>
    </message>
    <message>
        <source>Out-shuffle</source>
        <translation>Mezcla exterior</translation>
    </message>
    <message>
        <source>top card stays on top</source>
        <translation>la primera sigue arriba</translation>
    </message>
    <message>
        <source>Take one card from each half in turn, the top half first.</source>
        <translation>Toma una carta de cada mitad por turnos, empezando por la de arriba.</translation>
    </message>
    <message>
        <source>In-shuffle</source>
        <translation>Mezcla interior</translation>
    </message>
    <message>
        <source>top card goes second</source>
        <translation>la primera queda segunda</translation>
    </message>
    <message>
        <source>Take one card from each half in turn, the bottom half first.</source>
        <translation>Toma una carta de cada mitad por turnos, empezando por la de abajo.</translation>
    </message>
    <message>
        <source>Anti-out</source>
        <translation>Antifaro exterior</translation>
    </message>
    <message>
        <source>undoes an out-shuffle</source>
        <translation>deshace una mezcla exterior</translation>
    </message>
    <message>
        <source>Every second card is drawn out; the packet with the top card goes on top.</source>
        <translation>Se saca una carta de cada dos; el paquete con la primera carta va arriba.</translation>
    </message>
    <message>
        <source>Anti-in</source>
        <translation>Antifaro interior</translation>
    </message>
    <message>
        <source>undoes an in-shuffle</source>
        <translation>deshace una mezcla interior</translation>
    </message>
    <message>
        <source>Every second card is drawn out; the packet with the top card goes beneath.</source>
        <translation>Se saca una carta de cada dos; el paquete con la primera carta va debajo.</translation>
    </message>
    <message>
        <source>Out-shuffle in piles</source>
        <translation>Mezcla exterior en montones</translation>
    </message>
    <message>
        <source>three or more, top pile first</source>
        <translation>tres o más, primero el de arriba</translation>
    </message>
    <message numerus="yes">
        <source>Take one card from each of the %1 pile(s) in turn, the top pile first.</source>
        <translation>
            <numerusform>Toma por turnos una carta de %1 montón, empezando por el de arriba.</numerusform>
            <numerusform>Toma por turnos una carta de cada uno de los %1 montones, empezando por el de arriba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Montones</translation>
    </message>
    <message>
        <source>In-shuffle in piles</source>
        <translation>Mezcla interior en montones</translation>
    </message>
    <message>
        <source>three or more, bottom pile first</source>
        <translation>tres o más, primero el de abajo</translation>
    </message>
    <message numerus="yes">
        <source>Take one card from each of the %1 pile(s) in turn, the bottom pile first.</source>
        <translation>
            <numerusform>Toma por turnos una carta de %1 montón, empezando por el de abajo.</numerusform>
            <numerusform>Toma por turnos una carta de cada uno de los %1 montones, empezando por el de abajo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>top cards go to the bottom</source>
        <translation>las de arriba van abajo</translation>
    </message>
    <message>
        <source>The two packets change places.</source>
        <translation>Los dos paquetes cambian de lugar.</translation>
    </message>
    <message>
        <source>Cards to cut</source>
        <translation>Cartas que cortar</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>the order turns round</source>
        <translation>el orden se da la vuelta</translation>
    </message>
    <message>
        <source>The cards are counted off one by one, which reverses them.</source>
        <translation>Las cartas se cuentan una a una, y así se invierten.</translation>
    </message>
    <message>
        <source>Cards to reverse</source>
        <translation>Cartas que invertir</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>Weave out</source>
        <translation>Parcial exterior</translation>
    </message>
    <message>
        <source>a packet woven in, top card first</source>
        <translation>un paquete, con la primera arriba</translation>
    </message>
    <message>
        <source>A packet of %1 is woven into the rest, the top packet first.</source>
        <translation>Un paquete de %1 se entrelaza con el resto, empezando por el de arriba.</translation>
    </message>
    <message>
        <source>Cards to weave</source>
        <translation>Cartas que entrelazar</translation>
    </message>
    <message>
        <source>Weave in</source>
        <translation>Parcial interior</translation>
    </message>
    <message>
        <source>a packet woven in, top card second</source>
        <translation>un paquete, con la primera segunda</translation>
    </message>
    <message>
        <source>A packet of %1 is woven into the rest, the bottom packet first.</source>
        <translation>Un paquete de %1 se entrelaza con el resto, empezando por el de abajo.</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Entrelazar</translation>
    </message>
    <message>
        <source>a packet goes into the rest</source>
        <translation>un paquete entra en el resto</translation>
    </message>
    <message>
        <source>A packet of %1 is woven into the rest, beneath its first %2.</source>
        <translation>Un paquete de %1 se entrelaza con el resto, bajo sus primeras %2.</translation>
    </message>
    <message>
        <source>A packet of %1 is woven into the top of the rest.</source>
        <translation>Un paquete de %1 se entrelaza con la parte de arriba del resto.</translation>
    </message>
    <message>
        <source>Cards to skip</source>
        <translation>Cartas que saltar</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Weave bottom</source>
        <translation>Entrelazar abajo</translation>
    </message>
    <message>
        <source>a packet woven in at the bottom</source>
        <translation>un paquete entra por abajo</translation>
    </message>
    <message>
        <source>A packet of %1 is woven into the bottom of the rest, above its last %2.</source>
        <translation>Un paquete de %1 se entrelaza con la parte de abajo del resto, sobre sus últimas %2.</translation>
    </message>
    <message>
        <source>A packet of %1 is woven into the bottom of the rest.</source>
        <translation>Un paquete de %1 se entrelaza con la parte de abajo del resto.</translation>
    </message>
    <message>
        <source>Stuck out</source>
        <translation>Exterior con dos pegadas</translation>
    </message>
    <message>
        <source>an out-shuffle with two cards as one</source>
        <translation>dos cartas caen como una</translation>
    </message>
    <message>
        <source>An out-shuffle, but the card at %1 and the next fall as one.</source>
        <translation>Una mezcla exterior, pero la carta %1 y la siguiente caen como una.</translation>
    </message>
    <message>
        <source>Position of the upper card</source>
        <translation>Posición de la carta superior</translation>
    </message>
    <message>
        <source>Stuck in</source>
        <translation>Interior con dos pegadas</translation>
    </message>
    <message>
        <source>an in-shuffle with two cards as one</source>
        <translation>dos cartas caen como una</translation>
    </message>
    <message>
        <source>An in-shuffle, but the card at %1 and the next fall as one.</source>
        <translation>Una mezcla interior, pero la carta %1 y la siguiente caen como una.</translation>
    </message>
    <message>
        <source>Horseshoe out</source>
        <translation>Herradura exterior</translation>
    </message>
    <message>
        <source>an out-shuffle, one half reversed</source>
        <translation>con una mitad invertida</translation>
    </message>
    <message>
        <source>With the bottom half reversed, take a card from each, the top half first.</source>
        <translation>Con la mitad de abajo invertida, toma una carta de cada una, empezando por la de arriba.</translation>
    </message>
    <message>
        <source>Horseshoe in</source>
        <translation>Herradura interior</translation>
    </message>
    <message>
        <source>an in-shuffle, one half reversed</source>
        <translation>con una mitad invertida</translation>
    </message>
    <message>
        <source>With the bottom half reversed, take a card from each, that half first.</source>
        <translation>Con la mitad de abajo invertida, toma una carta de cada una, empezando por esa.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>a card or a block, to a position</source>
        <translation>una carta o un bloque, a una posición</translation>
    </message>
    <message>
        <source>The cards from %1 to %2 are drawn out, and put back to begin at %3.</source>
        <translation>Se sacan las cartas de la %1 a la %2, y se meten de modo que empiecen en la %3.</translation>
    </message>
    <message>
        <source>The card at %1 is drawn out, and put back at %3.</source>
        <translation>Se saca la carta %1, y se mete en la posición %3.</translation>
    </message>
    <message>
        <source>From position</source>
        <translation>Desde la posición</translation>
    </message>
    <message>
        <source>Through position</source>
        <translation>Hasta la posición</translation>
    </message>
    <message>
        <source>one card</source>
        <translation>una carta</translation>
    </message>
    <message>
        <source>To position</source>
        <translation>A la posición</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>two cards change places</source>
        <translation>dos cartas cambian de lugar</translation>
    </message>
    <message>
        <source>The cards at %1 and %2 change places.</source>
        <translation>Las cartas %1 y %2 cambian de lugar.</translation>
    </message>
    <message>
        <source>One position</source>
        <translation>Una posición</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>La otra</translation>
    </message>
    <message>
        <source>Permute</source>
        <translation>Permutar</translation>
    </message>
    <message>
        <source>the top cards take a given order</source>
        <translation>las de arriba toman un orden dado</translation>
    </message>
    <message>
        <source>Each card goes to the place that the routine gives it.</source>
        <translation>Cada carta va al lugar que le da la rutina.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Pelar</translation>
    </message>
    <message>
        <source>single cards, to the bottom</source>
        <translation>cartas sueltas, hacia abajo</translation>
    </message>
    <message>
        <source>Single cards are drawn off, %1 in all, and the rest are dropped on them.</source>
        <translation>Se pelan cartas una a una, %1 en total, y el resto se deja encima.</translation>
    </message>
    <message>
        <source>Cards to run</source>
        <translation>Cartas que pelar</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>into piles, then gather them</source>
        <translation>en montones, y recogerlos</translation>
    </message>
    <message numerus="yes">
        <source>%1 pile(s) of %2 are dealt, and gathered onto the rest with the last on top.</source>
        <translation>
            <numerusform>Se reparte %1 montón de %2, y se recoge sobre el resto con el último arriba.</numerusform>
            <numerusform>Se reparten %1 montones de %2, y se recoge sobre el resto con el último arriba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dealt face down into %1 pile(s), which are gathered with the last on top.</source>
        <translation>
            <numerusform>Se reparte boca abajo en %1 montón, y se recoge con el último arriba.</numerusform>
            <numerusform>Se reparte boca abajo en %1 montones, y se recoge con el último arriba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards to a pile</source>
        <translation>Cartas por montón</translation>
    </message>
    <message>
        <source>Monge shuffle</source>
        <translation>Mezcla de Monge</translation>
    </message>
    <message>
        <source>over, then under</source>
        <translation>encima, luego debajo</translation>
    </message>
    <message>
        <source>Each card in turn goes above, then below, a new pile.</source>
        <translation>Cada carta va por turnos encima, y luego debajo, de un montón nuevo.</translation>
    </message>
    <message>
        <source>Milk shuffle</source>
        <translation>Mezcla de ordeño</translation>
    </message>
    <message>
        <source>top with bottom</source>
        <translation>la de arriba con la de abajo</translation>
    </message>
    <message>
        <source>The top and bottom cards drop as a pair onto a pile.</source>
        <translation>Las cartas de arriba y de abajo caen juntas en un montón.</translation>
    </message>
    <message>
        <source>Down-under</source>
        <translation>Mesa y debajo</translation>
    </message>
    <message>
        <source>deal one, put one under</source>
        <translation>una a la mesa, otra debajo</translation>
    </message>
    <message>
        <source>One card goes down to the table, and the next under the deck.</source>
        <translation>Una carta va a la mesa, y la siguiente debajo de la baraja.</translation>
    </message>
    <message>
        <source>Under-down</source>
        <translation>Debajo y mesa</translation>
    </message>
    <message>
        <source>put one under, deal one</source>
        <translation>una debajo, otra a la mesa</translation>
    </message>
    <message>
        <source>One card goes under the deck, and the next down to the table.</source>
        <translation>Una carta va debajo de la baraja, y la siguiente a la mesa.</translation>
    </message>
    <message>
        <source>Josephus</source>
        <translation>Josefo</translation>
    </message>
    <message>
        <source>count round, and deal one</source>
        <translation>contar en rueda y dar una</translation>
    </message>
    <message>
        <source>Cards go under as you count, and each that is counted as %1 goes down to the table.</source>
        <translation>Las cartas pasan abajo mientras cuentas, y la que hace el %1 va a la mesa.</translation>
    </message>
    <message>
        <source>Count to</source>
        <translation>Contar hasta</translation>
    </message>
    <message>
        <source>Fisher–Yates</source>
        <translation>Fisher–Yates</translation>
    </message>
    <message>
        <source>random, and fair</source>
        <translation>al azar, y justa</translation>
    </message>
    <message>
        <source>Each place in turn takes any one of the cards that are left.</source>
        <translation>Cada lugar toma por turno cualquiera de las cartas que quedan.</translation>
    </message>
    <message>
        <source>Thinaso</source>
        <translation>Thinaso</translation>
    </message>
    <message>
        <source>random, nearest card</source>
        <translation>al azar, la carta más cercana</translation>
    </message>
    <message>
        <source>A slot is picked at random, and the nearest card that is still there is taken.</source>
        <translation>Se elige una casilla al azar, y se toma la carta más cercana que quede.</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Reintento</translation>
    </message>
    <message>
        <source>random, fair, wasteful</source>
        <translation>al azar, justa, lenta</translation>
    </message>
    <message>
        <source>Slots are picked at random, until one still has its card.</source>
        <translation>Se eligen casillas al azar, hasta dar con una que tenga su carta.</translation>
    </message>
    <message>
        <source>Naive swaps</source>
        <translation>Cambios ingenuos</translation>
    </message>
    <message>
        <source>random, biased</source>
        <translation>al azar, con sesgo</translation>
    </message>
    <message>
        <source>Each place in turn is swapped with any place at all.</source>
        <translation>Cada lugar se intercambia por turno con un lugar cualquiera.</translation>
    </message>
    <message>
        <source>Riffle</source>
        <translation>Americana</translation>
    </message>
    <message>
        <source>random, as by hand</source>
        <translation>al azar, como a mano</translation>
    </message>
    <message>
        <source>Cards fall from either packet, more often from the thicker one.</source>
        <translation>Las cartas caen de uno u otro paquete, más a menudo del más grueso.</translation>
    </message>
    <message>
        <source>Riffle at</source>
        <translation>Americana con corte</translation>
    </message>
    <message>
        <source>random, with a chosen cut</source>
        <translation>al azar, con un corte elegido</translation>
    </message>
    <message>
        <source>A packet of %1 is riffled into the rest.</source>
        <translation>Un paquete de %1 se mezcla a la americana con el resto.</translation>
    </message>
    <message>
        <source>Cards in the top packet</source>
        <translation>Cartas del paquete de arriba</translation>
    </message>
    <message>
        <source>Cut anywhere</source>
        <translation>Corte libre</translation>
    </message>
    <message>
        <source>random, as a spectator cuts</source>
        <translation>al azar, como un espectador</translation>
    </message>
    <message>
        <source>The deck is cut at any place, and the two packets change places.</source>
        <translation>Se corta por cualquier lugar, y los dos paquetes cambian de sitio.</translation>
    </message>
    <message>
        <source>Overhand</source>
        <translation>En las manos</translation>
    </message>
    <message>
        <source>random, in small packets</source>
        <translation>al azar, en paquetitos</translation>
    </message>
    <message>
        <source>Small packets are drawn off the top, and each falls on the last.</source>
        <translation>Se sacan paquetitos de arriba, y cada uno cae sobre el anterior.</translation>
    </message>
    <message>
        <source>Coin sort</source>
        <translation>Orden por moneda</translation>
    </message>
    <message>
        <source>random comparisons, biased</source>
        <translation>comparaciones al azar, con sesgo</translation>
    </message>
    <message>
        <source>Each card in turn rises past its neighbour, for as long as a coin shows heads.</source>
        <translation>Cada carta sube por turno sobre su vecina, mientras la moneda dé cara.</translation>
    </message>
    <message>
        <source>Sattolo</source>
        <translation>Sattolo</translation>
    </message>
    <message>
        <source>Fisher–Yates off by one, biased</source>
        <translation>Fisher–Yates con un desfase, con sesgo</translation>
    </message>
    <message>
        <source>Each place in turn is swapped with a later one, never with itself.</source>
        <translation>Cada lugar se intercambia por turno con uno posterior, nunca consigo mismo.</translation>
    </message>
    <message>
        <source>the cards at %1 and %2 are not in one half</source>
        <translation>las cartas %1 y %2 no están en la misma mitad</translation>
    </message>
    <message numerus="yes">
        <source>it can skip only the remaining %1 card(s)</source>
        <translation>
            <numerusform>solo puede saltar %1 carta restante</numerusform>
            <numerusform>solo puede saltar las %1 cartas restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs more cards than the deck’s %1</source>
        <translation>necesita más cartas que las %1 de la baraja</translation>
    </message>
    <message>
        <source>its block ends before it begins</source>
        <translation>su bloque termina antes de empezar</translation>
    </message>
    <message numerus="yes">
        <source>its block would pass the bottom of the deck’s %1 card(s)</source>
        <translation>
            <numerusform>su bloque pasaría del final de una baraja de %1 carta</numerusform>
            <numerusform>su bloque pasaría del final de una baraja de %1 cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs at least 2 piles</source>
        <translation>necesita al menos 2 montones</translation>
    </message>
    <message numerus="yes">
        <source>%1 pile(s) do not divide the deck’s %2 cards</source>
        <translation>
            <numerusform>las %2 cartas de la baraja no se dividen en %1 montón</numerusform>
            <numerusform>las %2 cartas de la baraja no se dividen en %1 montones</numerusform>
        </translation>
    </message>
    <message>
        <source>it counts to %1 at most</source>
        <translation>cuenta hasta %1 como mucho</translation>
    </message>
    <message>
        <source>Position %1 is repeated or out of range.</source>
        <translation>La posición %1 está repetida o no existe.</translation>
    </message>
    <message>
        <source>“permute” counts positions from 1, so there is no position %1.</source>
        <translation>«permute» cuenta las posiciones desde 1, así que no hay posición %1.</translation>
    </message>
    <message numerus="yes">
        <source>Position %1 is past the limit of %2 card(s).</source>
        <translation>
            <numerusform>La posición %1 pasa del límite de %2 carta.</numerusform>
            <numerusform>La posición %1 pasa del límite de %2 cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“permute” names position %1 twice.</source>
        <translation>«permute» nombra dos veces la posición %1.</translation>
    </message>
    <message>
        <source>These cycles share position %1, and books multiply cycles in either order. Write %2 to go from the left, or %3 to go from the right.</source>
        <translation>Estos ciclos comparten la posición %1, y los libros multiplican ciclos en uno u otro orden. Escribe %2 para ir desde la izquierda, o %3 para ir desde la derecha.</translation>
    </message>
    <message>
        <source>%1 reads two ways. Put spaces between the positions of a cycle, as in “(1 2)(3 4)”.</source>
        <translation>%1 tiene dos lecturas. Pon espacios entre las posiciones de un ciclo, como en «(1 2)(3 4)».</translation>
    </message>
    <message>
        <source>“permute” needs an order, as in “permute 3 1 2”, or cycles, as in “permute (1 2 3)”.</source>
        <translation>«permute» necesita un orden, como en «permute 3 1 2», o ciclos, como en «permute (1 2 3)».</translation>
    </message>
    <message>
        <source>“permute” names position %1, but leaves out position %2.</source>
        <translation>«permute» nombra la posición %1, pero omite la %2.</translation>
    </message>
    <message>
        <source>The pick %1 is not below %2.</source>
        <translation>La elección %1 no es menor que %2.</translation>
    </message>
    <message>
        <source>A routine needs a move, such as “out”.</source>
        <translation>Una rutina necesita una maniobra, como «out».</translation>
    </message>
    <message>
        <source>Too many moves: the limit is %1.</source>
        <translation>Demasiadas maniobras: el límite es %1.</translation>
    </message>
    <message numerus="yes">
        <source>Too much work: %1 card(s) × %2 moves%3 is past the limit of %4.</source>
        <translation>
            <numerusform>Demasiado trabajo: %1 carta × %2 maniobras%3 pasa del límite de %4.</numerusform>
            <numerusform>Demasiado trabajo: %1 cartas × %2 maniobras%3 pasa del límite de %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is random: no two rounds are alike, so there are no cycles to count or run backwards.</source>
        <translation>«%1» es al azar: no hay dos vueltas iguales, así que no hay ciclos que contar ni que deshacer.</translation>
    </message>
    <message>
        <source>The routine has no step %1.</source>
        <translation>La rutina no tiene paso %1.</translation>
    </message>
    <message>
        <source>A repeat needs a number of at least 1, as in “out*4”.</source>
        <translation>Una repetición necesita un número de al menos 1, como en «out*4».</translation>
    </message>
    <message>
        <source>%1 closes no bracket.</source>
        <translation>%1 no cierra ningún paréntesis.</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 es demasiado grande.</translation>
    </message>
    <message>
        <source>“%1-way” needs “out” or “in” after it.</source>
        <translation>«%1-way» necesita «out» o «in» detrás.</translation>
    </message>
    <message>
        <source>“inverse” needs a step, as in “inverse out”.</source>
        <translation>«inverse» necesita un paso, como en «inverse out».</translation>
    </message>
    <message>
        <source>“top” needs at least 2 cards and a step, as in “top 20 out”.</source>
        <translation>«top» necesita al menos 2 cartas y un paso, como en «top 20 out».</translation>
    </message>
    <message>
        <source>Too many brackets: the limit is %1 deep.</source>
        <translation>Demasiados paréntesis: el límite es de %1 niveles.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add %1.</source>
        <translation>Este paréntesis no se cierra. Añade %1.</translation>
    </message>
    <message>
        <source>These brackets hold no move.</source>
        <translation>Estos paréntesis no contienen ninguna maniobra.</translation>
    </message>
    <message>
        <source>“reverse %1” reads two ways. Write “anti-%1” to undo an %1-shuffle, or “reverse, %1” for two moves.</source>
        <translation>«reverse %1» tiene dos lecturas. Escribe «anti-%1» para deshacer una mezcla «%1», o «reverse, %1» para dos maniobras.</translation>
    </message>
    <message>
        <source>%1 belongs to no move. To repeat one, write “out*%1”.</source>
        <translation>%1 no pertenece a ninguna maniobra. Para repetir una, escribe «out*%1».</translation>
    </message>
    <message>
        <source>%1 is not part of a routine. Try “out*4, cut 9”.</source>
        <translation>%1 no forma parte de una rutina. Prueba con «out*4, cut 9».</translation>
    </message>
    <message>
        <source>Multiplying by %1 never returns to 1 modulo %2.</source>
        <translation>Multiplicando por %1 nunca se vuelve a 1 módulo %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Ball %1 comes last in %2 of games; fair is %3.</source>
        <translation>La bola %1 sale la última en el %2 de las partidas; lo justo es el %3.</translation>
    </message>
    <message>
        <source>Card %1 ends at the bottom with a chance of %2; fair is %3.</source>
        <translation>La carta %1 acaba abajo con una probabilidad del %2; lo justo es el %3.</translation>
    </message>
    <message>
        <source>Ball %1 is call number %4 in %2 of games; fair is %3.</source>
        <translation>La bola %1 sale en el lugar %4 en el %2 de las partidas; lo justo es el %3.</translation>
    </message>
    <message>
        <source>Card %1 ends at position %4 with a chance of %2; fair is %3.</source>
        <translation>La carta %1 acaba en la posición %4 con una probabilidad del %2; lo justo es el %3.</translation>
    </message>
    <message>
        <source>This routine is fixed, so it has no bias to measure. Try “thinaso” or “riffle*7”.</source>
        <translation>Esta rutina es fija, así que no tiene sesgo que medir. Prueba con «thinaso» o «riffle*7».</translation>
    </message>
    <message>
        <source>Exactly fair: every order is equally likely.</source>
        <translation>Exactamente justa: todos los órdenes son igual de probables.</translation>
    </message>
    <message>
        <source>These trials show no bias in any one card, but the whole order is %1 of the way from fair to fixed.</source>
        <translation>Estas pruebas no muestran sesgo en ninguna carta, pero el orden entero está a un %1 del camino entre justo y fijo.</translation>
    </message>
    <message numerus="yes">
        <source>Too few trials to tell whether there is a bias: %1 card(s) need at least %2.</source>
        <translation>
            <numerusform>Son pocas pruebas para saber si hay sesgo: con %1 carta hacen falta al menos %2.</numerusform>
            <numerusform>Son pocas pruebas para saber si hay sesgo: con %1 cartas hacen falta al menos %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No bias shows in %1 trial(s): each card reaches each position about %2 of the time.</source>
        <translation>
            <numerusform>No se ve sesgo en %1 prueba: cada carta llega a cada posición cerca del %2 de las veces.</numerusform>
            <numerusform>No se ve sesgo en %1 pruebas: cada carta llega a cada posición cerca del %2 de las veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bingo has 75 or 90 balls, not %1.</source>
        <translation>El bingo tiene 75 o 90 bolas, no %1.</translation>
    </message>
    <message>
        <source>%1 is not a ball from 1 to %2.</source>
        <translation>%1 no es una bola del 1 al %2.</translation>
    </message>
    <message>
        <source>%1 has the wrong letter: that ball is %2%3.</source>
        <translation>%1 tiene mal la letra: esa bola es %2%3.</translation>
    </message>
    <message>
        <source>Cards are numbered from 1 to %1.</source>
        <translation>Los cartones se numeran del 1 al %1.</translation>
    </message>
    <message>
        <source>Too many sizes to count at once: the limit is %1.</source>
        <translation>Demasiados tamaños para contarlos a la vez: el límite es %1.</translation>
    </message>
    <message>
        <source>Sizes can be listed for counts from 1 to %1, not %2.</source>
        <translation>Se pueden listar tamaños para cuentas de 1 a %1, no %2.</translation>
    </message>
    <message>
        <source>The first faro</source>
        <translation>La primera faro</translation>
    </message>
    <message>
        <source>The second faro</source>
        <translation>La segunda faro</translation>
    </message>
    <message>
        <source>The third faro</source>
        <translation>La tercera faro</translation>
    </message>
    <message>
        <source>The fourth faro</source>
        <translation>La cuarta faro</translation>
    </message>
    <message>
        <source>The fifth faro</source>
        <translation>La quinta faro</translation>
    </message>
    <message>
        <source>The sixth faro</source>
        <translation>La sexta faro</translation>
    </message>
    <message>
        <source>The seventh faro</source>
        <translation>La séptima faro</translation>
    </message>
    <message>
        <source>The eighth faro</source>
        <translation>La octava faro</translation>
    </message>
    <message>
        <source>The ninth faro</source>
        <translation>La novena faro</translation>
    </message>
    <message>
        <source>The tenth faro</source>
        <translation>La décima faro</translation>
    </message>
    <message>
        <source>Move %1 (%2)</source>
        <translation>La maniobra %1 (%2)</translation>
    </message>
    <message>
        <source>Faro number %1</source>
        <translation>La faro número %1</translation>
    </message>
    <message>
        <source>%1 was cut at %2, not %3.</source>
        <translation>%1 se cortó por %2, no por %3.</translation>
    </message>
    <message>
        <source>%1 may have been cut at %2, not %3.</source>
        <translation>%1 quizá se cortó por %2, no por %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 took %2 card(s), not %3.</source>
        <translation>
            <numerusform>%1 tomó %2 carta, no %3.</numerusform>
            <numerusform>%1 tomó %2 cartas, no %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may have taken %2 card(s), not %3.</source>
        <translation>
            <numerusform>%1 quizá tomó %2 carta, no %3.</numerusform>
            <numerusform>%1 quizá tomó %2 cartas, no %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was woven in, not out.</source>
        <translation>%1 fue interior, no exterior.</translation>
    </message>
    <message>
        <source>%1 may have been woven in, not out.</source>
        <translation>%1 quizá fue interior, no exterior.</translation>
    </message>
    <message>
        <source>%1 was woven out, not in.</source>
        <translation>%1 fue exterior, no interior.</translation>
    </message>
    <message>
        <source>%1 may have been woven out, not in.</source>
        <translation>%1 quizá fue exterior, no interior.</translation>
    </message>
    <message>
        <source>%1 had the cards at %2 and %3 stuck together.</source>
        <translation>%1 tuvo pegadas las cartas %2 y %3.</translation>
    </message>
    <message>
        <source>%1 may have had the cards at %2 and %3 stuck together.</source>
        <translation>%1 quizá tuvo pegadas las cartas %2 y %3.</translation>
    </message>
    <message>
        <source>%1 had a clump, which exchanged the cards at %2 and %3.</source>
        <translation>%1 dejó caer dos juntas, lo que intercambió las cartas %2 y %3.</translation>
    </message>
    <message>
        <source>%1 may have had a clump, exchanging the cards at %2 and %3.</source>
        <translation>%1 quizá dejó caer dos juntas, e intercambió las cartas %2 y %3.</translation>
    </message>
    <message>
        <source>%1 was left out.</source>
        <translation>%1 se omitió.</translation>
    </message>
    <message>
        <source>%1 may have been left out.</source>
        <translation>%1 quizá se omitió.</translation>
    </message>
    <message>
        <source>%1 was made twice.</source>
        <translation>%1 se hizo dos veces.</translation>
    </message>
    <message>
        <source>%1 may have been made twice.</source>
        <translation>%1 quizá se hizo dos veces.</translation>
    </message>
    <message>
        <source>The cards at %2 and %3 changed places in the last faro, or after it.</source>
        <translation>Las cartas %2 y %3 cambiaron de lugar en la última faro, o después.</translation>
    </message>
    <message>
        <source>The cards at %2 and %3 may have changed places in the last faro, or after it.</source>
        <translation>Las cartas %2 y %3 quizá cambiaron de lugar en la última faro, o después.</translation>
    </message>
    <message>
        <source>The cards at %2 and %3 changed places at the end.</source>
        <translation>Las cartas %2 y %3 cambiaron de lugar al final.</translation>
    </message>
    <message>
        <source>The cards at %2 and %3 may have changed places at the end.</source>
        <translation>Las cartas %2 y %3 quizá cambiaron de lugar al final.</translation>
    </message>
    <message>
        <source>One “%1” of its run</source>
        <translation>Una «%1» de su serie</translation>
    </message>
    <message>
        <source>Too many steps: the limit is %1.</source>
        <translation>Demasiados pasos: el límite es %1.</translation>
    </message>
    <message numerus="yes">
        <source>Each of the %1 card(s) needs a label below that number.</source>
        <translation>
            <numerusform>Con %1 carta, cada una necesita una etiqueta menor que ese número.</numerusform>
            <numerusform>Con %1 cartas, cada una necesita una etiqueta menor que ese número.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck of %1 has no position %2.</source>
        <translation>Una baraja de %1 no tiene posición %2.</translation>
    </message>
    <message>
        <source>A card or a position is named twice.</source>
        <translation>Se nombra dos veces una carta o una posición.</translation>
    </message>
    <message numerus="yes">
        <source>Faro tried every route of up to %1 step(s).</source>
        <translation>
            <numerusform>Faro probó todas las rutas de hasta %1 paso.</numerusform>
            <numerusform>Faro probó todas las rutas de hasta %1 pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Faro has tried no step.</source>
        <translation>Faro no ha probado ningún paso.</translation>
    </message>
    <message>
        <source>Faro tried every single step.</source>
        <translation>Faro probó todos los pasos sueltos.</translation>
    </message>
    <message>
        <source>%1 A deeper search would need too much memory.</source>
        <translation>%1 Buscar rutas más largas necesitaría demasiada memoria.</translation>
    </message>
    <message>
        <source>%1 A deeper search would take too long.</source>
        <translation>%1 Buscar rutas más largas tardaría demasiado.</translation>
    </message>
    <message>
        <source>“%1” is random, so no route can count on it.</source>
        <translation>«%1» es al azar, así que ninguna ruta puede contar con ella.</translation>
    </message>
    <message numerus="yes">
        <source>That order has %1 card(s), but the deck has %2.</source>
        <translation>
            <numerusform>Ese orden tiene %1 carta, pero la baraja tiene %2.</numerusform>
            <numerusform>Ese orden tiene %1 cartas, pero la baraja tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck has no card %1 left for position %2.</source>
        <translation>A la baraja no le queda ninguna carta %1 para la posición %2.</translation>
    </message>
    <message numerus="yes">
        <source>A hand of %1 cannot hold %2 card(s).</source>
        <translation>
            <numerusform>En una mano de %1 no cabe %2 carta.</numerusform>
            <numerusform>En una mano de %1 no caben %2 cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards could lie in too many ways. Deal fewer to each.</source>
        <translation>Las cartas podrían quedar de demasiadas formas. Reparte menos a cada uno.</translation>
    </message>
    <message>
        <source>%1 is not a move’s name. Leave the numbers out.</source>
        <translation>%1 no es el nombre de una maniobra. Quita los números.</translation>
    </message>
    <message>
        <source>A route cannot try every list of numbers for “%1”.</source>
        <translation>Una ruta no puede probar todas las listas de números de «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The order has %1 card(s), but the deck has %2.</source>
        <translation>
            <numerusform>El orden tiene %1 carta, pero la baraja tiene %2.</numerusform>
            <numerusform>El orden tiene %1 cartas, pero la baraja tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name a card, such as %1.</source>
        <translation>Nombra una carta, como %1.</translation>
    </message>
    <message>
        <source>The order has one %1 too many, and lacks %2.</source>
        <translation>Al orden le sobra un %1, y le falta %2.</translation>
    </message>
    <message>
        <source>The order has one %1 too many.</source>
        <translation>Al orden le sobra un %1.</translation>
    </message>
    <message>
        <source>Orders are counted for even sizes from 2 to %1, not %2.</source>
        <translation>Los órdenes se cuentan para tamaños pares de 2 a %1, no %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 shuffle(s)</source>
        <translation>
            <numerusform>%1 mezcla</numerusform>
            <numerusform>%1 mezclas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 maniobra</numerusform>
            <numerusform>%1 maniobras</numerusform>
        </translation>
    </message>
    <message>
        <source>one more</source>
        <translation>una más</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>No slip: this is the order after %1.</source>
        <translation>Sin fallos: este es el orden tras %1.</translation>
    </message>
    <message>
        <source>This is the order after %1. Make %2.</source>
        <translation>Este es el orden tras %1. Haz %2.</translation>
    </message>
    <message>
        <source>The cards that you saw are right after %1.</source>
        <translation>Las cartas que viste son correctas tras %1.</translation>
    </message>
    <message>
        <source>The cards that you saw fit the order after %1. If that is where you are, make %2.</source>
        <translation>Las cartas que viste encajan con el orden tras %1. Si vas por ahí, haz %2.</translation>
    </message>
    <message>
        <source>Out of place: %1.</source>
        <translation>Fuera de lugar: %1.</translation>
    </message>
    <message>
        <source>%1 is where %2 should be.</source>
        <translation>%1 está donde debería estar %2.</translation>
    </message>
    <message>
        <source>Out of place, among the cards that you saw: %1.</source>
        <translation>Fuera de lugar, entre las cartas que viste: %1.</translation>
    </message>
    <message>
        <source>swap the cards at %1 and %2</source>
        <translation>intercambia las cartas %1 y %2</translation>
    </message>
    <message>
        <source>move the card at %1 to %2</source>
        <translation>lleva la carta %1 a la posición %2</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, y luego %2</translation>
    </message>
    <message>
        <source>To mend the order, %1.</source>
        <translation>Para arreglar el orden, %1.</translation>
    </message>
    <message>
        <source>To check, look at card %1 from the top, which would be %2.</source>
        <translation>Para comprobarlo, mira la carta %1 desde arriba, que sería %2.</translation>
    </message>
    <message>
        <source>No slip, if you made %1.</source>
        <translation>Sin fallos, si hiciste %1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>If you made %1: %2</source>
        <translation>Si hiciste %1: %2</translation>
    </message>
    <message>
        <source>Faro found no explanation with one or two slips, and compared your cards with the order after %1.</source>
        <translation>Faro no halló explicación con uno o dos fallos, y comparó tus cartas con el orden tras %1.</translation>
    </message>
    <message>
        <source>Faro found no explanation with one or two slips.</source>
        <translation>Faro no halló explicación con uno o dos fallos.</translation>
    </message>
    <message>
        <source>More explanations fit than are listed.</source>
        <translation>Encajan más explicaciones que las de la lista.</translation>
    </message>
    <message>
        <source>To narrow the explanations down, look at card %1 from the top.</source>
        <translation>Para descartar explicaciones, mira la carta %1 desde arriba.</translation>
    </message>
    <message>
        <source>Too much work: where cards share a label, so many moves need the whole order.</source>
        <translation>Demasiado trabajo: si hay cartas con la misma etiqueta, tantas maniobras necesitan el orden entero.</translation>
    </message>
    <message>
        <source>Too much work: moves × cards × cards is past the limit of %1, or a slip would make too many moves.</source>
        <translation>Demasiado trabajo: maniobras × cartas × cartas pasa del límite de %1, o un fallo daría demasiadas maniobras.</translation>
    </message>
    <message>
        <source>The range ends at %1, before it starts at %2.</source>
        <translation>El intervalo termina en %1, antes de empezar en %2.</translation>
    </message>
    <message>
        <source>The step must be at least 1.</source>
        <translation>El salto debe ser de al menos 1.</translation>
    </message>
    <message>
        <source>Too many rows: the limit is %1.</source>
        <translation>Demasiadas filas: el límite es %1.</translation>
    </message>
    <message>
        <source>Too much work: the table’s sizes × the routine’s moves add up to more than the limit of %1. Use fewer or smaller rows.</source>
        <translation>Demasiado trabajo: los tamaños de la tabla × las maniobras de la rutina pasan del límite de %1. Usa menos filas, o menores.</translation>
    </message>
    <message numerus="yes">
        <source>%1 hand(s) of %2 need more than the deck’s %3 cards.</source>
        <translation>
            <numerusform>Para %1 mano de %2 no bastan las %3 cartas de la baraja.</numerusform>
            <numerusform>Para %1 manos de %2 no bastan las %3 cartas de la baraja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 is too large: it has more than %2 digit(s).</source>
        <translation>
            <numerusform>%1 es demasiado grande: tiene más de %2 cifra.</numerusform>
            <numerusform>%1 es demasiado grande: tiene más de %2 cifras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is negative.</source>
        <translation>%1 es negativo.</translation>
    </message>
    <message>
        <source>%1 is not a number. %2</source>
        <translation>%1 no es un número. %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 no es un número entero.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Type the one you mean.</source>
        <translation>%1 podría ser %2 o %3. Escribe el que quieras decir.</translation>
    </message>
    <message>
        <source>%1 has been rounded by a spreadsheet. Give every digit.</source>
        <translation>Una hoja de cálculo ha redondeado %1. Da todas las cifras.</translation>
    </message>
    <message>
        <source>A number is needed. %1</source>
        <translation>Hace falta un número. %1</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>Escribe un número entero.</translation>
    </message>
    <message>
        <source>Try 52 or 100.</source>
        <translation>Prueba con 52 o 100.</translation>
    </message>
    <message>
        <source>Type one from %1 to %2.</source>
        <translation>Escribe uno de %1 a %2.</translation>
    </message>
    <message>
        <source>%1 is out of range. Type a number from %2 to %3.</source>
        <translation>%1 está fuera del intervalo. Escribe un número de %2 a %3.</translation>
    </message>
    <message>
        <source>Only a single perfect shuffle can be followed by arithmetic.</source>
        <translation>Solo una única mezcla perfecta se puede seguir con aritmética.</translation>
    </message>
    <message numerus="yes">
        <source>A random routine runs forwards only, for at most %1 move(s).</source>
        <translation>
            <numerusform>Una rutina al azar solo va hacia delante, durante %1 maniobra como mucho.</numerusform>
            <numerusform>Una rutina al azar solo va hacia delante, durante %1 maniobras como mucho.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is damaged: “%1” has the wrong kind of value.</source>
        <translation>El archivo está dañado: «%1» tiene un valor de otro tipo.</translation>
    </message>
    <message>
        <source>The file is damaged: call %1 does not follow from its seed.</source>
        <translation>El archivo está dañado: la bola número %1 no sale de su semilla.</translation>
    </message>
    <message>
        <source>Type the number of the set, and press Enter.</source>
        <translation>Escribe el número de la serie y pulsa Intro.</translation>
    </message>
    <message>
        <source>Type the number of the card’s set too. It is printed on the card.</source>
        <translation>Escribe también el número de serie del cartón. Está impreso en él.</translation>
    </message>
    <message>
        <source>There is no card %1: this set has cards 1 to %2.</source>
        <translation>No hay cartón %1: esta serie tiene del 1 al %2.</translation>
    </message>
    <message>
        <source>Give the number of the first card that nobody has yet.</source>
        <translation>Da el número del primer cartón que nadie tiene aún.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg, .pdf or .gif.</source>
        <translation>«%1» debe terminar en .png, .svg, .pdf o .gif.</translation>
    </message>
    <message>
        <source>A GIF shows the sheet, the stage, one card or the rings. For “%1”, use PNG, SVG or PDF.</source>
        <translation>Un GIF muestra la hoja, el escenario, una carta o los anillos. Para «%1», usa PNG, SVG o PDF.</translation>
    </message>
    <message numerus="yes">
        <source>The animation is too long: the limit is %1 frame(s), which hold %2 moves.</source>
        <translation>
            <numerusform>La animación es demasiado larga: el límite es de %1 fotograma, con sitio para %2 maniobras.</numerusform>
            <numerusform>La animación es demasiado larga: el límite es de %1 fotogramas, con sitio para %2 maniobras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture could not be written: %1.</source>
        <translation>No se pudo escribir la imagen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long to print: the limit is %1 page(s).</source>
        <translation>
            <numerusform>Es demasiado largo para imprimirlo: el límite es de %1 página.</numerusform>
            <numerusform>Es demasiado largo para imprimirlo: el límite es de %1 páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chosen pages come after the last, which is page %1.</source>
        <translation>Las páginas elegidas van después de la última, que es la %1.</translation>
    </message>
    <message>
        <source>The printer or its file could not be opened.</source>
        <translation>No se pudo abrir la impresora o su archivo.</translation>
    </message>
    <message>
        <source>The printer or its file did not take page %1.</source>
        <translation>La impresora o su archivo no aceptó la página %1.</translation>
    </message>
    <message>
        <source>The printer or its file did not take the pages.</source>
        <translation>La impresora o su archivo no aceptó las páginas.</translation>
    </message>
    <message>
        <source>The picture would be %1 by %2 pixels: the limit is %3 a side. A long History fits in a PDF.</source>
        <translation>La imagen mediría %1 por %2 píxeles: el límite es de %3 por lado. Un historial largo cabe en un PDF.</translation>
    </message>
    <message>
        <source>This view gives the answer away. Turn off View ▸ Hide Answer first.</source>
        <translation>Esta vista revela la respuesta. Desactiva antes Ver ▸ Ocultar la respuesta.</translation>
    </message>
    <message>
        <source>One card is for a single deck under out or in. The rings explain any other fixed routine.</source>
        <translation>Una carta sirve para una sola baraja con «out» o «in». Los anillos explican cualquier otra rutina fija.</translation>
    </message>
    <message numerus="yes">
        <source>A worksheet has room for %1 card(s).</source>
        <translation>
            <numerusform>Una ficha tiene sitio para %1 carta.</numerusform>
            <numerusform>Una ficha tiene sitio para %1 cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck has no card %1.</source>
        <translation>La baraja no tiene la carta %1.</translation>
    </message>
    <message>
        <source>The number %1 has no card.</source>
        <translation>El número %1 no tiene carta.</translation>
    </message>
    <message>
        <source>%1 has no number, though other cards do.</source>
        <translation>%1 no tiene número, aunque otras cartas sí.</translation>
    </message>
    <message>
        <source>The number %1 has more than one card.</source>
        <translation>El número %1 tiene más de una carta.</translation>
    </message>
    <message>
        <source>%1 could be a range or a label. For a range, write %2.</source>
        <translation>%1 podría ser un intervalo o una etiqueta. Para un intervalo, escribe %2.</translation>
    </message>
    <message>
        <source>The number %1 is used twice.</source>
        <translation>El número %1 se usa dos veces.</translation>
    </message>
    <message>
        <source>The numbers have a gap: %1 is missing.</source>
        <translation>Los números tienen un hueco: falta el %1.</translation>
    </message>
    <message>
        <source>Warning: missing:%1.</source>
        <translation>Aviso: faltan:%1.</translation>
    </message>
    <message>
        <source>Warning: repeated:%1; missing:%2.</source>
        <translation>Aviso: repetidas:%1; faltan:%2.</translation>
    </message>
    <message>
        <source>Warning: repeated:%1.</source>
        <translation>Aviso: repetidas:%1.</translation>
    </message>
    <message>
        <source>%1 is unlike the other rows. Does it belong with them?</source>
        <translation>%1 no se parece a las otras filas. ¿Va con ellas?</translation>
    </message>
    <message>
        <source>%1 could be one number or several. Write %2 or %3.</source>
        <translation>%1 podría ser un número o varios. Escribe %2 o %3.</translation>
    </message>
    <message>
        <source>%1 is not a number, and is kept as a label.</source>
        <translation>%1 no es un número, y se conserva como etiqueta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 item(s) are not numbers, and are kept as labels. The first is %2.</source>
        <translation>
            <numerusform>%1 elemento no es un número, y se conserva como etiqueta. El primero es %2.</numerusform>
            <numerusform>%1 elementos no son números, y se conservan como etiquetas. El primero es %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is %1 a title, or an item of the list?</source>
        <translation>¿%1 es un título o un elemento de la lista?</translation>
    </message>
    <message>
        <source>Skipped the title %1.</source>
        <translation>Se omitió el título %1.</translation>
    </message>
    <message numerus="yes">
        <source>Read %1 label(s), from %2 to %3.</source>
        <translation>
            <numerusform>Se leyó %1 etiqueta, de %2 a %3.</numerusform>
            <numerusform>Se leyeron %1 etiquetas, de %2 a %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which array holds the list? This JSON has several arrays: %1.</source>
        <translation>¿Qué matriz contiene la lista? Este JSON tiene varias: %1.</translation>
    </message>
    <message>
        <source>%1 is a single item, and a deck needs at least 2. Put spaces, commas, semicolons, tabs or line ends between the cards.</source>
        <translation>%1 es un solo elemento, y una baraja necesita al menos 2. Separa las cartas con espacios, comas, puntos y comas, tabuladores o saltos de línea.</translation>
    </message>
    <message>
        <source>There are no rows. Give a deck size on each line, such as “52, 8”.</source>
        <translation>No hay filas. Da un tamaño de baraja en cada línea, como «52, 8».</translation>
    </message>
    <message>
        <source>Choose two columns: that of the sizes, and that of the counts.</source>
        <translation>Elige dos columnas: la de los tamaños y la de las cuentas.</translation>
    </message>
    <message>
        <source>%1 could be one number or two. If it is one, write %2.</source>
        <translation>%1 podría ser un número o dos. Si es uno, escribe %2.</translation>
    </message>
    <message>
        <source>This row has no size.</source>
        <translation>Esta fila no tiene tamaño.</translation>
    </message>
    <message>
        <source>This line has two kinds of separator, so it may hold sizes and their counts. Put each size on a line of its own.</source>
        <translation>Esta línea tiene dos clases de separador, así que puede contener tamaños y sus cuentas. Pon cada tamaño en su propia línea.</translation>
    </message>
    <message>
        <source>A range of sizes cannot have one expected count.</source>
        <translation>Un intervalo de tamaños no puede tener una sola cuenta esperada.</translation>
    </message>
    <message>
        <source>Which columns hold the sizes and the expected counts? The columns are %1.</source>
        <translation>¿Qué columnas tienen los tamaños y las cuentas esperadas? Las columnas son %1.</translation>
    </message>
    <message>
        <source>The column of sizes is empty.</source>
        <translation>La columna de tamaños está vacía.</translation>
    </message>
    <message>
        <source>%1 is neither a position nor a range, such as 1-4.</source>
        <translation>%1 no es una posición ni un intervalo, como 1-4.</translation>
    </message>
    <message>
        <source>A position is named twice.</source>
        <translation>Se nombra dos veces una posición.</translation>
    </message>
    <message>
        <source>A quotation mark is out of place. Put the whole cell in quotation marks, and double each one inside it.</source>
        <translation>Hay unas comillas fuera de lugar. Pon toda la celda entre comillas, y duplica las de dentro.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>Item %1 is empty, or is not like the items before it.</source>
        <translation>El elemento %1 está vacío, o no se parece a los anteriores.</translation>
    </message>
    <message numerus="yes">
        <source>The table is too large: the limit is %1 row(s), %2 columns and %3 cells.</source>
        <translation>
            <numerusform>La tabla es demasiado grande: el límite es de %1 fila, %2 columnas y %3 celdas.</numerusform>
            <numerusform>La tabla es demasiado grande: el límite es de %1 filas, %2 columnas y %3 celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like JSON, but cannot be read: %1.</source>
        <translation>Parece JSON, pero no se puede leer: %1.</translation>
    </message>
    <message>
        <source>This JSON has no array, so it holds no list of cards.</source>
        <translation>Este JSON no tiene ninguna matriz, así que no contiene una lista de cartas.</translation>
    </message>
    <message>
        <source>JSON is read whole, so its lines cannot be chosen.</source>
        <translation>El JSON se lee entero, así que no se pueden elegir sus líneas.</translation>
    </message>
    <message>
        <source>This is a list of lists. Keep only the one that you want.</source>
        <translation>Es una lista de listas. Deja solo la que quieras.</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Elemento %1: %2</translation>
    </message>
    <message>
        <source>The table has a header, but no rows.</source>
        <translation>La tabla tiene encabezado, pero no filas.</translation>
    </message>
    <message>
        <source>Which column holds the list? The columns are %1.</source>
        <translation>¿Qué columna contiene la lista? Las columnas son %1.</translation>
    </message>
    <message>
        <source>Column %1 is empty. %2</source>
        <translation>La columna %1 está vacía. %2</translation>
    </message>
    <message>
        <source>Is the row that begins with %1 a header, or an item of the list?</source>
        <translation>La fila que empieza por %1, ¿es un encabezado o un elemento de la lista?</translation>
    </message>
    <message>
        <source>Two columns number the rows, and their orders differ. Remove or rename the one that is not the order of the deck.</source>
        <translation>Dos columnas numeran las filas, con órdenes distintos. Quita o renombra la que no sea el orden de la baraja.</translation>
    </message>
    <message>
        <source>%1 and %2 are not a rank and a suit.</source>
        <translation>%1 y %2 no son un valor y un palo.</translation>
    </message>
    <message>
        <source>Column %1 is empty in this row.</source>
        <translation>La columna %1 está vacía en esta fila.</translation>
    </message>
    <message>
        <source>This row repeats the header. Remove it, or keep one table to a file.</source>
        <translation>Esta fila repite el encabezado. Quítala, o deja una sola tabla por archivo.</translation>
    </message>
    <message>
        <source>This row has no number, though the others do.</source>
        <translation>Esta fila no tiene número, aunque las otras sí.</translation>
    </message>
    <message>
        <source>The other rows have a number where this one has %1.</source>
        <translation>Las otras filas tienen un número donde esta tiene %1.</translation>
    </message>
    <message>
        <source>There is no column %1. The columns are %2.</source>
        <translation>No hay columna %1. Las columnas son %2.</translation>
    </message>
    <message>
        <source>Several columns are headed %1, so give a number. They are %2.</source>
        <translation>Varias columnas se llaman %1, así que da un número. Son %2.</translation>
    </message>
    <message>
        <source>Choose one column, or two for the rank and the suit.</source>
        <translation>Elige una columna, o dos para el valor y el palo.</translation>
    </message>
    <message>
        <source>A StackView session is a record of moves, and no list of cards. Open its deck, which ends in .svf.</source>
        <translation>Una sesión de StackView es un registro de maniobras, no una lista de cartas. Abre su baraja, que termina en .svf.</translation>
    </message>
    <message>
        <source>This is a workbook or document. Save it as CSV or plain text first.</source>
        <translation>Es un libro de cálculo o un documento. Guárdalo antes como CSV o texto sin formato.</translation>
    </message>
    <message>
        <source>The text has a zero byte, so it is not plain %1.</source>
        <translation>El texto tiene un byte cero, así que no es %1 sin formato.</translation>
    </message>
    <message>
        <source>The text is not %1.</source>
        <translation>El texto no es %1.</translation>
    </message>
    <message>
        <source>The chosen lines hold nothing.</source>
        <translation>Las líneas elegidas no contienen nada.</translation>
    </message>
    <message>
        <source>The labels are too long to save: the limit of a file is 64 MiB.</source>
        <translation>Las etiquetas son demasiado largas para guardarlas: el límite de un archivo es de 64 MiB.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>El archivo es demasiado grande: el límite es de %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot use “%1”: its name is not UTF-8.</source>
        <translation>No se puede usar «%1»: su nombre no es UTF-8.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: it is a pipe or a device, not a file.</source>
        <translation>No se puede leer «%1»: es una tubería o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: it is a folder.</source>
        <translation>No se puede leer «%1»: es una carpeta.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>No se puede escribir «%1»: %2.</translation>
    </message>
    <message>
        <source>The file is damaged: card %1 cannot be read.</source>
        <translation>El archivo está dañado: no se puede leer la carta %1.</translation>
    </message>
    <message>
        <source>The file is damaged: mark %1 cannot be read.</source>
        <translation>El archivo está dañado: no se puede leer la marca %1.</translation>
    </message>
    <message numerus="yes">
        <source>A file must have from 1 to %1 page(s), and this has %2.</source>
        <translation>
            <numerusform>Un archivo debe tener de 1 a %1 página, y este tiene %2.</numerusform>
            <numerusform>Un archivo debe tener de 1 a %1 páginas, y este tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Página %1: %2</translation>
    </message>
    <message>
        <source>The file’s routine cannot be read. %1</source>
        <translation>No se puede leer la rutina del archivo. %1</translation>
    </message>
    <message>
        <source>Cannot write “%1”: the disk is full, or the folder is read-only.</source>
        <translation>No se puede escribir «%1»: el disco está lleno, o la carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>The rows are too long to save: the limit of a file is 64 MiB.</source>
        <translation>Las filas son demasiado largas para guardarlas: el límite de un archivo es de 64 MiB.</translation>
    </message>
    <message>
        <source>The file is damaged: row %1 cannot be read.</source>
        <translation>El archivo está dañado: no se puede leer la fila %1.</translation>
    </message>
    <message>
        <source>%1 counted, with nothing expected</source>
        <translation>Contadas: %1, sin nada esperado</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>Correctas: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 passed, %3 failed</source>
        <translation>Correctas: %1 de %2; fallidas: %3</translation>
    </message>
    <message>
        <source>%1; %2 more with no expected count</source>
        <translation>%1; %2 más sin cuenta esperada</translation>
    </message>
    <message>
        <source>%1; %2 that the routine does not suit</source>
        <translation>%1; %2 a las que no se ajusta la rutina</translation>
    </message>
    <message numerus="yes">
        <source>Rows counted by formula alone: %1. A table shuffles at most %2 card(s) in all, in decks of up to %3.</source>
        <translation>
            <numerusform>Filas contadas solo por fórmula: %1. Una tabla mezcla como mucho %2 carta en total, en barajas de hasta %3.</numerusform>
            <numerusform>Filas contadas solo por fórmula: %1. Una tabla mezcla como mucho %2 cartas en total, en barajas de hasta %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not an encoding that this system knows. Try “system”, “latin1” or “UTF-16LE”.</source>
        <translation>Este sistema no conoce la codificación %1. Prueba con «system», «latin1» o «UTF-16LE».</translation>
    </message>
    <message>
        <source>The file is damaged: it holds a byte that is not UTF-8.</source>
        <translation>El archivo está dañado: contiene un byte que no es UTF-8.</translation>
    </message>
    <message>
        <source>This is not a file of Faro’s: its “format” is not “%1”.</source>
        <translation>No es un archivo de Faro: su «format» no es «%1».</translation>
    </message>
    <message>
        <source>This file is of version %1, from a newer Faro. This one reads up to version %2.</source>
        <translation>Este archivo es de la versión %1, de un Faro más nuevo. Este lee hasta la versión %2.</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>El archivo está dañado: %1.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing.</source>
        <translation>El archivo está dañado: falta «%1».</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is not a whole number below 2^64.</source>
        <translation>El archivo está dañado: «%1» no es un número entero menor que 2^64.</translation>
    </message>
    <message>
        <source>Too many marks: the limit is %1.</source>
        <translation>Demasiadas marcas: el límite es %1.</translation>
    </message>
    <message>
        <source>Give the deck a name.</source>
        <translation>Ponle un nombre a la baraja.</translation>
    </message>
    <message>
        <source>%1 is the name of a built-in stack.</source>
        <translation>%1 es el nombre de una ordenación incluida.</translation>
    </message>
    <message>
        <source>You already have a deck called %1. Choose another name.</source>
        <translation>Ya tienes una baraja llamada %1. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Cannot remove “%1”: %2.</source>
        <translation>No se puede borrar «%1»: %2.</translation>
    </message>
    <message numerus="yes">
        <source>A lesson has room for %1 page(s).</source>
        <translation>
            <numerusform>Una lección tiene sitio para %1 página.</numerusform>
            <numerusform>Una lección tiene sitio para %1 páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck changed before that was done.</source>
        <translation>La baraja cambió antes de que eso terminara.</translation>
    </message>
    <message numerus="yes">
        <source>The sentence is too long: the limit is %1 character(s).</source>
        <translation>
            <numerusform>La frase es demasiado larga: el límite es de %1 carácter.</numerusform>
            <numerusform>La frase es demasiado larga: el límite es de %1 caracteres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The edge of a deck has room for %1 character(s).</source>
        <translation>
            <numerusform>El canto de una baraja tiene sitio para %1 carácter.</numerusform>
            <numerusform>El canto de una baraja tiene sitio para %1 caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer refused the job: %1</source>
        <translation>La impresora rechazó el trabajo: %1</translation>
    </message>
    <message>
        <source>%1 Click again to use these cards with a plain out-shuffle.</source>
        <translation>%1 Haz clic otra vez para usar estas cartas con una simple mezcla exterior.</translation>
    </message>
    <message numerus="yes">
        <source>That order has %1 card(s), but the deck has %2. Add a space and ? to leave the rest open.</source>
        <translation>
            <numerusform>Ese orden tiene %1 carta, pero la baraja tiene %2. Añade un espacio y ? para dejar libre el resto.</numerusform>
            <numerusform>Ese orden tiene %1 cartas, pero la baraja tiene %2. Añade un espacio y ? para dejar libre el resto.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Type a number, or a card such as %2.</source>
        <translation>%1 Escribe un número, o una carta como %2.</translation>
    </message>
    <message>
        <source>Give one order, such as 3 1 2, or cycles, such as (1 2 3).</source>
        <translation>Da un solo orden, como 3 1 2, o ciclos, como (1 2 3).</translation>
    </message>
    <message>
        <source>Name the cards, or mark them on the stage.</source>
        <translation>Nombra las cartas, o márcalas en el escenario.</translation>
    </message>
    <message>
        <source>Give a position for each card: there are %1 for %2.</source>
        <translation>Da una posición para cada carta: hay %1 para %2.</translation>
    </message>
    <message>
        <source>There is no slip to play.</source>
        <translation>No hay ningún fallo que reproducir.</translation>
    </message>
</context>
<context>
    <name>faro::ui::BingoWindow</name>
    <message>
        <source>Time between calls</source>
        <translation>Tiempo entre bolas</translation>
    </message>
    <message>
        <source>Bingo Caller</source>
        <translation>Cantar el bingo</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Bolas cantadas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Call a Ball (Space)</source>
        <translation>Cantar (Espacio)</translation>
    </message>
    <message>
        <source>Call a Ball</source>
        <translation>Cantar una bola</translation>
    </message>
    <message>
        <source>Un&amp;do Call</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausa (Espacio)</translation>
    </message>
    <message>
        <source>every %1 s</source>
        <translation>cada %1 s</translation>
    </message>
    <message>
        <source>&amp;Player Cards…</source>
        <translation>Ca&amp;rtones…</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Thinaso draws the balls, and is biased.</source>
        <translation>Thinaso saca las bolas, y tiene sesgo.</translation>
    </message>
    <message>
        <source>The balls are drawn fairly.</source>
        <translation>Las bolas salen de forma justa.</translation>
    </message>
    <message>
        <source>The game is over: all %1 balls have been called.</source>
        <translation>La partida terminó: se han cantado las %1 bolas.</translation>
    </message>
    <message>
        <source>%1 called.</source>
        <translation>Cantadas: %1.</translation>
    </message>
    <message>
        <source>Cards 1 to %1 of set %2.</source>
        <translation>Cartones 1 a %1 de la serie %2.</translation>
    </message>
    <message>
        <source>The game is not being kept. %1</source>
        <translation>La partida no se está guardando. %1</translation>
    </message>
    <message>
        <source>No ball has been called.</source>
        <translation>No se ha cantado ninguna bola.</translation>
    </message>
    <message>
        <source>In order: %1</source>
        <translation>En orden: %1</translation>
    </message>
    <message>
        <source>Start &amp;Timer</source>
        <translation>A&amp;utomático</translation>
    </message>
    <message>
        <source>Calling bingo</source>
        <translation>Cantando bingo</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Start a new game? This one will be lost, with %1 balls called.</source>
        <translation>¿Empezar otra partida? Esta se perderá, con %1 bolas cantadas.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>¿Empezar otra partida?</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>75, with letters</source>
        <translation>75, con letras</translation>
    </message>
    <message>
        <source>90</source>
        <translation>90</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>Thinaso (biased)</source>
        <translation>Thinaso (con sesgo)</translation>
    </message>
    <message>
        <source>To &amp;win</source>
        <translation>&amp;Para ganar</translation>
    </message>
    <message>
        <source>&amp;Balls</source>
        <translation>&amp;Bolas</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Sorteo</translation>
    </message>
</context>
<context>
    <name>faro::ui::CardsBox</name>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Binary numbers</source>
        <translation>Números binarios</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>Naipes</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Ordenaciones</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Esta lista</translation>
    </message>
    <message>
        <source>New deck of my own…</source>
        <translation>Nueva baraja propia…</translation>
    </message>
    <message>
        <source>My decks…</source>
        <translation>Mis barajas…</translation>
    </message>
</context>
<context>
    <name>faro::ui::ClaimBar</name>
    <message>
        <source>completed by %1 on call %2</source>
        <translation>al salir %1, la bola número %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n call(s) ago</source>
        <translation>
            <numerusform>%1, hace %n bola</numerusform>
            <numerusform>%1, hace %n bolas</numerusform>
        </translation>
    </message>
    <message>
        <source>To win</source>
        <translation>Para ganar</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Two lines</source>
        <translation>Dos líneas</translation>
    </message>
    <message>
        <source>The full card</source>
        <translation>Cartón lleno</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>Número de cartón</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Número de serie</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Números del cartón</translation>
    </message>
    <message>
        <source>Home-made card: 7 22 31 50 68</source>
        <translation>Cartón casero: 7 22 31 50 68</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Check &amp;card</source>
        <translation>&amp;Cartón</translation>
    </message>
    <message>
        <source>of &amp;set</source>
        <translation>d&amp;e la serie</translation>
    </message>
    <message>
        <source>or n&amp;umbers</source>
        <translation>&amp;o números</translation>
    </message>
    <message>
        <source>To &amp;win</source>
        <translation>Para &amp;ganar</translation>
    </message>
    <message>
        <source>✓ Bingo! Card %1 has %2, %3.</source>
        <translation>✓ ¡Bingo! El cartón %1 tiene %2, %3.</translation>
    </message>
    <message>
        <source>For %1, card %2 still needs %3</source>
        <translation>Para %1, al cartón %2 aún le falta %3</translation>
    </message>
    <message>
        <source>Not yet called: %1</source>
        <translation>Aún sin cantar: %1</translation>
    </message>
    <message numerus="yes">
        <source>Called so far. For %1, type at least %2 number(s).</source>
        <translation>
            <numerusform>Cantados hasta ahora. Para %1, escribe al menos %2 número.</numerusform>
            <numerusform>Cantados hasta ahora. Para %1, escribe al menos %2 números.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✓ All %n have been called, %1. They win if they make %2.</source>
        <translation>
            <numerusform>✓ Se ha cantado %n bola, %1. Gana si forma %2.</numerusform>
            <numerusform>✓ Se han cantado las %n, %1. Ganan si forman %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faro::ui::CountLabel</name>
    <message>
        <source>Cycle count</source>
        <translation>Mezclas hasta volver</translation>
    </message>
    <message>
        <source>A random shuffle has no cycle count</source>
        <translation>Una mezcla al azar no tiene un ciclo fijo</translation>
    </message>
</context>
<context>
    <name>faro::ui::CyclesTab</name>
    <message>
        <source>List of cycles</source>
        <translation>Lista de ciclos</translation>
    </message>
    <message>
        <source>Notes on the count</source>
        <translation>Notas sobre la cuenta</translation>
    </message>
    <message>
        <source>That size was not opened.</source>
        <translation>No se abrió ese tamaño.</translation>
    </message>
</context>
<context>
    <name>faro::ui::DeckBar</name>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>Otra semilla</translation>
    </message>
    <message>
        <source>Shuffle differently (F6)</source>
        <translation>Mezclar de otra forma (F6)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>&amp;Deck size</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>Carta&amp;s</translation>
    </message>
    <message>
        <source>&amp;Kind of shuffle</source>
        <translation>Tipo &amp;de mezcla</translation>
    </message>
    <message>
        <source>Change Routine</source>
        <translation>Cambiar la rutina</translation>
    </message>
    <message>
        <source>Change Size</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message numerus="yes">
        <source>You had only %1 card(s), so this larger deck is numbered. Undo brings yours back.</source>
        <translation>
            <numerusform>Solo tenías %1 carta, así que esta baraja mayor va numerada. Deshacer recupera la tuya.</numerusform>
            <numerusform>Solo tenías %1 cartas, así que esta baraja mayor va numerada. Deshacer recupera la tuya.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Cards</source>
        <translation>Cambiar las cartas</translation>
    </message>
    <message>
        <source>Add “%1” to the routine, or replace the whole routine with it?</source>
        <translation>¿Añadir «%1» a la rutina, o sustituir con ella toda la rutina?</translation>
    </message>
    <message>
        <source>&amp;Add as a Step</source>
        <translation>&amp;Añadir como paso</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Sustituir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This would give the answer away. Shuffle until the deck is home, or turn off View ▸ Hide Answer.</source>
        <translation>Esto revelaría la respuesta. Mezcla hasta que la baraja vuelva, o desactiva Ver ▸ Ocultar la respuesta.</translation>
    </message>
    <message>
        <source>Go back to the plain deck (F8)</source>
        <translation>Volver a la baraja sola (F8)</translation>
    </message>
    <message>
        <source>Show why the deck comes back (F8)</source>
        <translation>Mostrar por qué vuelve la baraja (F8)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Play or pause (F5)</source>
        <translation>Reproducir o pausar (F5)</translation>
    </message>
    <message>
        <source>An odd deck: the halves are uneven (%1 + %2).</source>
        <translation>Baraja impar: las mitades son desiguales (%1 + %2).</translation>
    </message>
    <message numerus="yes">
        <source>These are the top %1 of your %2 card(s).</source>
        <translation>
            <numerusform>Son las primeras %1 de tu lista de %2 carta.</numerusform>
            <numerusform>Son las primeras %1 de tu lista de %2 cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n joker(s) at the bottom.</source>
        <translation>
            <numerusform>Se añadió %n comodín abajo.</numerusform>
            <numerusform>Se añadieron %n comodines abajo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1. The same seed always gives the same order.</source>
        <translation>Semilla %1. La misma semilla da siempre el mismo orden.</translation>
    </message>
</context>
<context>
    <name>faro::ui::Document</name>
    <message>
        <source>Change the Page</source>
        <translation>Cambiar la página</translation>
    </message>
    <message>
        <source>Turn the Page</source>
        <translation>Pasar la página</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>Cambiar la semilla</translation>
    </message>
    <message>
        <source>Change Marks</source>
        <translation>Cambiar las marcas</translation>
    </message>
    <message>
        <source>Repeat Until Home</source>
        <translation>Repetir hasta volver</translation>
    </message>
    <message>
        <source>Change Size</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>Add a Page</source>
        <translation>Añadir una página</translation>
    </message>
    <message>
        <source>Update the Page</source>
        <translation>Actualizar la página</translation>
    </message>
    <message>
        <source>Move a Page</source>
        <translation>Mover una página</translation>
    </message>
    <message>
        <source>Delete a Page</source>
        <translation>Borrar una página</translation>
    </message>
    <message>
        <source>Change the Title</source>
        <translation>Cambiar el título</translation>
    </message>
    <message>
        <source>Change Step</source>
        <translation>Cambiar el paso</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>Mover el paso</translation>
    </message>
    <message>
        <source>Delete Step</source>
        <translation>Borrar el paso</translation>
    </message>
</context>
<context>
    <name>faro::ui::FigureView</name>
    <message>
        <source>That size was not opened.</source>
        <translation>No se abrió ese tamaño.</translation>
    </message>
    <message>
        <source>The card was not marked.</source>
        <translation>No se marcó la carta.</translation>
    </message>
</context>
<context>
    <name>faro::ui::FileController</name>
    <message>
        <source>This page has its own deck and routine. Edit ▸ Undo brings yours back.</source>
        <translation>Esta página tiene su propia baraja y rutina. Editar ▸ Deshacer recupera las tuyas.</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Faro files and card lists (*.faro *.txt *.csv *.tsv *.svf *.json *.md)</source>
        <translation>Archivos de Faro y listas de cartas (*.faro *.txt *.csv *.tsv *.svf *.json *.md)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>“%1” was not opened.</source>
        <translation>No se abrió «%1».</translation>
    </message>
    <message>
        <source>Show an Example</source>
        <translation>Mostrar un ejemplo</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>No se guardó el archivo.</translation>
    </message>
    <message>
        <source>“%1” has changed since Faro last opened or saved it.</source>
        <translation>«%1» ha cambiado desde que Faro lo abrió o guardó.</translation>
    </message>
    <message>
        <source>Overwriting it loses the changes that were made elsewhere.</source>
        <translation>Si lo sobrescribes se pierden los cambios hechos en otra parte.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>lección</translation>
    </message>
    <message>
        <source>routine</source>
        <translation>rutina</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Faro files (*.faro)</source>
        <translation>Archivos de Faro (*.faro)</translation>
    </message>
    <message>
        <source>Discard the routine that you were typing?</source>
        <translation>¿Descartar la rutina que estabas escribiendo?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Save the lesson first?</source>
        <translation>¿Guardar antes la lección?</translation>
    </message>
    <message>
        <source>Save the present deck, marks and routine first?</source>
        <translation>¿Guardar antes la baraja, las marcas y la rutina actuales?</translation>
    </message>
    <message>
        <source>Its file, “%1”, has gone or has changed, so this may be the last copy.</source>
        <translation>Su archivo, «%1», ya no está o ha cambiado, así que esta puede ser la última copia.</translation>
    </message>
    <message>
        <source>Faro[*]</source>
        <translation>Faro[*]</translation>
    </message>
    <message>
        <source>%1[*] – Faro</source>
        <translation>%1[*] – Faro</translation>
    </message>
</context>
<context>
    <name>faro::ui::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>faro::ui::LessonPanel</name>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Go back (Page Up)</source>
        <translation>Retroceder (Re Pág)</translation>
    </message>
    <message>
        <source>Play this page, and go on (Page Down)</source>
        <translation>Reproducir esta página y seguir (Av Pág)</translation>
    </message>
    <message>
        <source>Leave Lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>Leave the lesson, and go back to your own deck</source>
        <translation>Salir de la lección y volver a tu baraja</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
</context>
<context>
    <name>faro::ui::LessonPlayer</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>faro::ui::LineChoice</name>
    <message>
        <source>(an empty line)</source>
        <translation>(una línea vacía)</translation>
    </message>
</context>
<context>
    <name>faro::ui::ListDialog</name>
    <message numerus="yes">
        <source>Read as %1 playing card(s), in the order %2:</source>
        <translation>
            <numerusform>Se lee como %1 naipe, en el orden %2:</numerusform>
            <numerusform>Se lee como %1 naipes, en el orden %2:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1 playing card(s):</source>
        <translation>
            <numerusform>Se lee como %1 naipe:</numerusform>
            <numerusform>Se lee como %1 naipes:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1 number(s):</source>
        <translation>
            <numerusform>Se lee como %1 número:</numerusform>
            <numerusform>Se lee como %1 números:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1 label(s):</source>
        <translation>
            <numerusform>Se lee como %1 etiqueta:</numerusform>
            <numerusform>Se lee como %1 etiquetas:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %1 of the deck’s %2 card(s).</source>
        <translation>
            <numerusform>Leídas: %1, de una baraja de %2 carta.</numerusform>
            <numerusform>Leídas: %1, de una baraja de %2 cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Treat every item as plain &amp;text</source>
        <translation>Tr&amp;atar cada elemento como texto</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>AS KH 10♦ queen of clubs
A♠-K♠
1..75, FREE
or one name a line</source>
        <translation>AS KH 10♦ Q♣
A♠-K♠
1..75, LIBRE
o un nombre por línea

Los palos van en inglés: S ♠, H ♥, D ♦, C ♣</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>…

The list is too long to edit here; all of it is read.</source>
        <translation>…

La lista es demasiado larga para editarla aquí; se lee entera.</translation>
    </message>
    <message>
        <source>To end in that order, start from:</source>
        <translation>Para terminar en ese orden, empieza con:</translation>
    </message>
    <message>
        <source>%1 goes %2</source>
        <translation>%1 va la %2</translation>
    </message>
    <message>
        <source>Counting from the top: %1.</source>
        <translation>Contando desde arriba: %1.</translation>
    </message>
    <message>
        <source>The other cards can be in any order.</source>
        <translation>Las demás cartas pueden ir en cualquier orden.</translation>
    </message>
    <message>
        <source>But the check cards are right only for the order that Faro then shows.</source>
        <translation>Pero las cartas guía solo valen para el orden que Faro muestra después.</translation>
    </message>
    <message>
        <source>The lines chosen above leave it out. Change them to keep it.</source>
        <translation>Las líneas elegidas arriba la dejan fuera. Cámbialas para conservarla.</translation>
    </message>
</context>
<context>
    <name>faro::ui::ListView</name>
    <message>
        <source>%1 rows</source>
        <translation>Filas de %1</translation>
    </message>
</context>
<context>
    <name>faro::ui::MainWindow</name>
    <message>
        <source>That could not be done. %1</source>
        <translation>No se pudo hacer. %1</translation>
    </message>
    <message>
        <source>Your work is not being kept between runs. %1</source>
        <translation>Tu trabajo no se conserva entre sesiones. %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>A&amp;rchivo</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Copy &amp;Picture</source>
        <translation>C&amp;opiar la imagen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <translation>Me&amp;zcla</translation>
    </message>
    <message>
        <source>&amp;Magic</source>
        <translation>&amp;Magia</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Run &amp;Test Table</source>
        <translation>&amp;Ejecutar la tabla de prueba</translation>
    </message>
    <message>
        <source>&amp;My Test Table</source>
        <translation>&amp;Mi tabla de prueba</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>The picture was not copied.</source>
        <translation>No se copió la imagen.</translation>
    </message>
    <message>
        <source>Copied a picture of %1.</source>
        <translation>Se copió una imagen de %1.</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Presentando</translation>
    </message>
    <message>
        <source>Your settings are not being kept between runs. %1</source>
        <translation>Tus ajustes no se conservan entre sesiones. %1</translation>
    </message>
</context>
<context>
    <name>faro::ui::MyDecks</name>
    <message>
        <source>My deck</source>
        <translation>Mi baraja</translation>
    </message>
    <message>
        <source>My deck %1</source>
        <translation>Mi baraja %1</translation>
    </message>
</context>
<context>
    <name>faro::ui::OwnTablePage</name>
    <message>
        <source>My test table</source>
        <translation>Mi tabla de prueba</translation>
    </message>
    <message>
        <source>Bu&amp;ilt-in Table</source>
        <translation>La incl&amp;uida</translation>
    </message>
    <message>
        <source>The rows of My table are not being kept. %1</source>
        <translation>Las filas de Mi tabla no se están guardando. %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Ran&amp;ge…</source>
        <translation>Ran&amp;go…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Ope&amp;n…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Remove Rows</source>
        <translation>Quitar filas</translation>
    </message>
    <message>
        <source>Select the rows to remove first.</source>
        <translation>Selecciona antes las filas que quitar.</translation>
    </message>
    <message>
        <source>The size %1 has two expected counts: first %2, and now %3. Which should its row have?</source>
        <translation>El tamaño %1 tiene dos cuentas esperadas: antes %2 y ahora %3. ¿Cuál debe tener su fila?</translation>
    </message>
    <message>
        <source>Other rows that differ in this way: %1. Your answer holds for them too.</source>
        <translation>Otras filas con esta diferencia: %1. Tu respuesta vale también para ellas.</translation>
    </message>
    <message>
        <source>Use the &amp;New</source>
        <translation>&amp;Usar la nueva</translation>
    </message>
    <message>
        <source>Keep the &amp;Old</source>
        <translation>&amp;Dejar la antigua</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add Rows</source>
        <translation>Añadir filas</translation>
    </message>
    <message>
        <source>Sizes that already had a row, and were not added again: %1.</source>
        <translation>Tamaños que ya tenían fila y no se añadieron de nuevo: %1.</translation>
    </message>
    <message>
        <source>Add a Range</source>
        <translation>Añadir un intervalo</translation>
    </message>
    <message>
        <source>Adds a row for each deck size in the range.</source>
        <translation>Añade una fila por cada tamaño de baraja del intervalo.</translation>
    </message>
    <message>
        <source>&amp;First size</source>
        <translation>&amp;Primer tamaño</translation>
    </message>
    <message>
        <source>&amp;Last size</source>
        <translation>Último &amp;tamaño</translation>
    </message>
    <message>
        <source>&amp;Going up by</source>
        <translation>&amp;Subiendo de</translation>
    </message>
    <message>
        <source>Open Table</source>
        <translation>Abrir una tabla</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.md)</source>
        <translation>Tablas (*.csv *.tsv *.txt *.md)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>faro::ui::PageForm</name>
    <message>
        <source>A press plays</source>
        <translation>Cada pulsación reproduce</translation>
    </message>
    <message>
        <source>The page shows</source>
        <translation>La página muestra</translation>
    </message>
    <message>
        <source>Update Page</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Add as a Page</source>
        <translation>Añadir como página</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Type this page’s sentence.</source>
        <translation>Escribe la frase de esta página.</translation>
    </message>
    <message>
        <source>What Page Down or a clicker plays on this page, before it goes on. A phase is a cut, a spread or a weave.</source>
        <translation>Lo que Av Pág o un mando reproduce en esta página antes de seguir. Una fase es cortar, separar o unir.</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Pulsaciones</translation>
    </message>
    <message>
        <source>How many presses play on this page</source>
        <translation>Cuántas pulsaciones reproducen algo en esta página</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Make this page what the window shows now</source>
        <translation>Hacer que esta página sea lo que muestra ahora la ventana</translation>
    </message>
    <message>
        <source>Make what the window shows a new page, after this one</source>
        <translation>Crear una página tras esta con lo que muestra la ventana</translation>
    </message>
    <message>
        <source>Change What a Press Plays</source>
        <translation>Cambiar lo que se reproduce</translation>
    </message>
    <message>
        <source>Change the Presses</source>
        <translation>Cambiar las pulsaciones</translation>
    </message>
    <message>
        <source>Each press of Page Down plays</source>
        <translation>Cada pulsación de Av Pág reproduce</translation>
    </message>
    <message>
        <source>Change the Sentence</source>
        <translation>Cambiar la frase</translation>
    </message>
    <message>
        <source>Test table</source>
        <translation>Tabla de prueba</translation>
    </message>
    <message>
        <source>Show the cards alone</source>
        <translation>Mostrar solo las cartas</translation>
    </message>
    <message>
        <source>Show the cards and %1</source>
        <translation>Cartas y «%1»</translation>
    </message>
    <message>
        <source>Show %1 alone</source>
        <translation>Mostrar solo: %1</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message numerus="yes">
        <source>for %1 press(es)</source>
        <translation>
            <numerusform>%1 vez</numerusform>
            <numerusform>%1 veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the window up for the next page, and then click Add as a Page.</source>
        <translation>Prepara la ventana para la página siguiente y pulsa Añadir como página.</translation>
    </message>
    <message>
        <source>Add as a Page makes this a new page. Otherwise your change goes to page %1.</source>
        <translation>Añadir como página crea una nueva con esto. Si no, el cambio va a la página %1.</translation>
    </message>
    <message>
        <source>The cards have moved. Update the page to make it open here, or add a new one.</source>
        <translation>Las cartas se han movido. Actualiza la página para que abra aquí, o añade otra.</translation>
    </message>
</context>
<context>
    <name>faro::ui::PageList</name>
    <message numerus="yes">
        <source>%1 and %2 card(s)</source>
        <translation>
            <numerusform>%1 y %2 carta</numerusform>
            <numerusform>%1 y %2 cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s)</source>
        <translation>
            <numerusform>%1 carta</numerusform>
            <numerusform>%1 cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>answer hidden</source>
        <translation>respuesta oculta</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>Una carta</translation>
    </message>
    <message>
        <source>One phase</source>
        <translation>Una fase</translation>
    </message>
    <message>
        <source>One shuffle</source>
        <translation>Una mezcla</translation>
    </message>
    <message>
        <source>Until one is home</source>
        <translation>Hasta que vuelva una</translation>
    </message>
    <message>
        <source>The whole routine</source>
        <translation>Toda la rutina</translation>
    </message>
    <message>
        <source>All the way home</source>
        <translation>Hasta volver</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>(no sentence yet)</source>
        <translation>(aún sin frase)</translation>
    </message>
</context>
<context>
    <name>faro::ui::PagesPanel</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Lesson’s title</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Close this panel, and play the lesson from its first page</source>
        <translation>Cerrar este panel y reproducir la lección desde su primera página</translation>
    </message>
    <message>
        <source>Move Page &amp;Up</source>
        <translation>&amp;Subir la página</translation>
    </message>
    <message>
        <source>Move Page &amp;Down</source>
        <translation>&amp;Bajar la página</translation>
    </message>
    <message>
        <source>D&amp;elete Page</source>
        <translation>Borrar la &amp;página</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>faro::ui::Panes</name>
    <message>
        <source>Cancel Routine</source>
        <translation>Cancelar la rutina</translation>
    </message>
    <message>
        <source>A random shuffle has no reason to come back. Fairness shows where its cards tend to land.</source>
        <translation>Una mezcla al azar no tiene por qué volver. Equidad muestra dónde suelen caer sus cartas.</translation>
    </message>
</context>
<context>
    <name>faro::ui::PresentBar</name>
    <message>
        <source>Present bar</source>
        <translation>Barra de presentación</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Hide Answer</source>
        <translation>Ocultar respuesta</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Leave Present</source>
        <translation>Salir de la presentación</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>faro::ui::ReadingChoices</name>
    <message>
        <source>This computer’s own</source>
        <translation>La de este equipo</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Western European, from a Mac</source>
        <translation>Europa occidental, de un Mac</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Latin-1</source>
        <translation>Latin-1</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>Co&amp;dificación</translation>
    </message>
    <message>
        <source>Choose the file’s language</source>
        <translation>Elige el idioma del archivo</translation>
    </message>
    <message>
        <source>A&amp;rray</source>
        <translation>&amp;Matriz</translation>
    </message>
    <message>
        <source>Choose an array</source>
        <translation>Elige una matriz</translation>
    </message>
    <message>
        <source>C&amp;olumn</source>
        <translation>&amp;Columna</translation>
    </message>
    <message>
        <source>&amp;Sizes</source>
        <translation>&amp;Tamaños</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Elige una columna</translation>
    </message>
    <message>
        <source>&amp;Suits</source>
        <translation>&amp;Palos</translation>
    </message>
    <message>
        <source>E&amp;xpected counts</source>
        <translation>C&amp;uentas esperadas</translation>
    </message>
    <message>
        <source>&amp;First row</source>
        <translation>Primera &amp;fila</translation>
    </message>
    <message>
        <source>Choose what it is</source>
        <translation>Elige qué es</translation>
    </message>
    <message>
        <source>F&amp;irst line</source>
        <translation>P&amp;rimera línea</translation>
    </message>
    <message>
        <source>&amp;Last line</source>
        <translation>Últ&amp;ima línea</translation>
    </message>
    <message>
        <source>&amp;Read These Lines</source>
        <translation>&amp;Leer estas líneas</translation>
    </message>
    <message>
        <source>A header or a title, to be left out</source>
        <translation>Un encabezado o un título, que se omite</translation>
    </message>
    <message>
        <source>An item of the list</source>
        <translation>Un elemento de la lista</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Primeras filas</translation>
    </message>
    <message>
        <source>None: the column holds whole items</source>
        <translation>Ninguna: la columna tiene elementos enteros</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Every cell, row by row</source>
        <translation>Todas las celdas, fila a fila</translation>
    </message>
</context>
<context>
    <name>faro::ui::RouteChoices</name>
    <message>
        <source>Choose &amp;Moves</source>
        <translation>E&amp;legir maniobras</translation>
    </message>
    <message>
        <source>Steps, at most</source>
        <translation>Pasos, como mucho</translation>
    </message>
    <message>
        <source>&amp;Steps, at most</source>
        <translation>P&amp;asos, como mucho</translation>
    </message>
    <message>
        <source>No move is ticked.</source>
        <translation>No hay ninguna maniobra marcada.</translation>
    </message>
    <message>
        <source>Using: %1</source>
        <translation>Con: %1</translation>
    </message>
</context>
<context>
    <name>faro::ui::RoutineField</name>
    <message>
        <source>Moves</source>
        <translation>Maniobras</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Rutina</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
</context>
<context>
    <name>faro::ui::Scrubber</name>
    <message>
        <source>Scrubber</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag through a shuffle. The wheel and the arrow keys go in small steps.</source>
        <translation>Arrastra para recorrer una mezcla. La rueda y las flechas avanzan poco a poco.</translation>
    </message>
</context>
<context>
    <name>faro::ui::SizeField</name>
    <message>
        <source>Deck size</source>
        <translation>Tamaño de la baraja</translation>
    </message>
    <message>
        <source>Type any size, such as 52 or 10^18. Up and Down change it by two.</source>
        <translation>Escribe cualquier tamaño, como 52 o 10^18. Las flechas lo suben y bajan de dos en dos.</translation>
    </message>
    <message>
        <source>Sizes of the Test Table</source>
        <translation>Tamaños de la tabla de prueba</translation>
    </message>
</context>
<context>
    <name>faro::ui::StageView</name>
    <message>
        <source>Goes to the end of this phase.</source>
        <translation>Va al final de esta fase.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
</context>
<context>
    <name>faro::ui::StepForm</name>
    <message>
        <source>Top card stays on top</source>
        <translation>La primera sigue arriba</translation>
    </message>
    <message>
        <source>Top card goes second</source>
        <translation>La primera queda segunda</translation>
    </message>
    <message>
        <source>Deeper, counted from the top</source>
        <translation>Más adentro, contando desde arriba</translation>
    </message>
    <message>
        <source>At the bottom, or counted from there</source>
        <translation>Abajo, o contando desde allí</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Where the packet goes</source>
        <translation>Adónde va el paquete</translation>
    </message>
    <message>
        <source>&amp;Backwards, so that it undoes the move</source>
        <translation>Al &amp;revés, para deshacer la maniobra</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Maniobra</translation>
    </message>
    <message>
        <source>T&amp;imes</source>
        <translation>&amp;Veces</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>&amp;Comentario</translation>
    </message>
    <message>
        <source>3 1 2, or (1 2 3)(7 8)</source>
        <translation>3 1 2, o (1 2 3)(7 8)</translation>
    </message>
    <message>
        <source>all cards</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>Several moves, typed as a routine</source>
        <translation>Varias maniobras, escritas como rutina</translation>
    </message>
    <message>
        <source>O&amp;rder or cycles</source>
        <translation>&amp;Orden o ciclos</translation>
    </message>
    <message>
        <source>Move&amp;s</source>
        <translation>M&amp;aniobras</translation>
    </message>
    <message>
        <source>Only the &amp;top</source>
        <translation>&amp;Solo las primeras</translation>
    </message>
    <message>
        <source>%1 is at %2</source>
        <translation>%1 está en la %2</translation>
    </message>
    <message>
        <source>When this step begins, %1. If you change an earlier step, this one still uses that position.</source>
        <translation>Al empezar este paso, %1. Si cambias un paso anterior, este sigue usando esa posición.</translation>
    </message>
</context>
<context>
    <name>faro::ui::StepsModel</name>
    <message>
        <source>Check: %1</source>
        <translation>Guía: %1</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Inicio: %1</translation>
    </message>
</context>
<context>
    <name>faro::ui::StepsPanel</name>
    <message>
        <source>&amp;Steps</source>
        <translation>&amp;Pasos</translation>
    </message>
    <message>
        <source>&amp;Change Step…</source>
        <translation>&amp;Cambiar el paso…</translation>
    </message>
    <message>
        <source>Repeat Step &amp;Once More</source>
        <translation>&amp;Repetir el paso una vez más</translation>
    </message>
    <message>
        <source>Move Step &amp;Up</source>
        <translation>&amp;Subir el paso</translation>
    </message>
    <message>
        <source>Move Step &amp;Down</source>
        <translation>Bajar el &amp;paso</translation>
    </message>
    <message>
        <source>D&amp;elete Step</source>
        <translation>&amp;Borrar el paso</translation>
    </message>
    <message>
        <source>The step was not changed.</source>
        <translation>No se cambió el paso.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Añadir paso</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Repeat until home</source>
        <translation>Repetir hasta volver</translation>
    </message>
    <message>
        <source>No steps yet, so Shuffle plays an out-shuffle.</source>
        <translation>Aún no hay pasos, así que Mezclar hace una mezcla exterior.</translation>
    </message>
    <message>
        <source>✓ Ends in %1</source>
        <translation>✓ Termina en %1</translation>
    </message>
</context>
<context>
    <name>faro::ui::TabPanel</name>
    <message>
        <source>Test table</source>
        <translation>Tabla de prueba</translation>
    </message>
</context>
<context>
    <name>faro::ui::TableModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>Hide Answer is on</source>
        <translation>La respuesta está oculta</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamaño</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>esperado</translation>
    </message>
    <message>
        <source>by shuffling</source>
        <translation>mezclando</translation>
    </message>
    <message>
        <source>by formula</source>
        <translation>por fórmula</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
</context>
<context>
    <name>faro::ui::TablePane</name>
    <message>
        <source>for out-shuffles</source>
        <translation>con mezclas exteriores</translation>
    </message>
    <message>
        <source>for in-shuffles</source>
        <translation>con mezclas interiores</translation>
    </message>
    <message>
        <source>for “%1”</source>
        <translation>con «%1»</translation>
    </message>
    <message>
        <source>Routine of the table</source>
        <translation>Rutina de la tabla</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>Re&amp;petir</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>Save &amp;as CSV…</source>
        <translation>&amp;CSV…</translation>
    </message>
    <message>
        <source>The table cannot be run with this routine. %1</source>
        <translation>La tabla no se puede ejecutar con esta rutina. %1</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Add a size to count it</source>
        <translation>Añade un tamaño</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Sin ejecutar</translation>
    </message>
    <message>
        <source>Hide Answer hides the counts</source>
        <translation>Las cuentas están ocultas</translation>
    </message>
    <message>
        <source>Open Row</source>
        <translation>Abrir la fila</translation>
    </message>
    <message>
        <source>The routine on the stage is now “%1”, as in the table. Undo brings back “%2”.</source>
        <translation>La rutina del escenario es ahora «%1», como en la tabla. Deshacer recupera «%2».</translation>
    </message>
    <message>
        <source>Copied the table.</source>
        <translation>Se copió la tabla.</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>The table was not written.</source>
        <translation>No se escribió la tabla.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
</context>
<context>
    <name>faro::ui::TableTab</name>
    <message>
        <source>Test table</source>
        <translation>Tabla de prueba</translation>
    </message>
    <message>
        <source>M&amp;y Table</source>
        <translation>Mi tabla</translation>
    </message>
</context>
<context>
    <name>faro::ui::TableView</name>
    <message>
        <source>Click a row, or press Enter, to put its deck on the stage. Click a heading, or press S, to sort.</source>
        <translation>Haz clic en una fila, o pulsa Intro, para llevar su baraja al escenario. Haz clic en un encabezado, o pulsa S, para ordenar.</translation>
    </message>
</context>
<context>
    <name>faro::ui::Tr</name>
    <message>
        <source>Ready</source>
        <translation>Listos</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>%1 · next in %2 s</source>
        <translation>%1 · otra en %2 s</translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation>¡Bingo!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>No ball has been called.</source>
        <translation>No se ha cantado ninguna bola.</translation>
    </message>
    <message>
        <source>%1, call %2.</source>
        <translation>%1, bola número %2.</translation>
    </message>
    <message>
        <source>Playing for %1</source>
        <translation>Se juega a %1</translation>
    </message>
    <message>
        <source>a line</source>
        <translation>una línea</translation>
    </message>
    <message>
        <source>two lines</source>
        <translation>dos líneas</translation>
    </message>
    <message>
        <source>the full card</source>
        <translation>cartón lleno</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>FREE</source>
        <translation>LIBRE</translation>
    </message>
    <message>
        <source>Card %1 · set %2</source>
        <translation>Cartón %1 · serie %2</translation>
    </message>
    <message>
        <source>Cut them out. To check a win, give the caller the numbers of your card and its set.</source>
        <translation>Recórtalos. Para comprobar un premio, di a quien canta los números de tu cartón y de su serie.</translation>
    </message>
    <message>
        <source>Bingo cards for %1 balls</source>
        <translation>Cartones de bingo de %1 bolas</translation>
    </message>
    <message>
        <source>&amp;Bingo Caller</source>
        <translation>&amp;Cantar el bingo</translation>
    </message>
    <message>
        <source>Bingo cards</source>
        <translation>Cartones de bingo</translation>
    </message>
    <message>
        <source>Numbered cards for the players of the Bingo Caller.</source>
        <translation>Cartones numerados para quienes juegan con Cantar el bingo.</translation>
    </message>
    <message>
        <source>A second window of Faro left a game of bingo.</source>
        <translation>Una segunda ventana de Faro dejó una partida de bingo.</translation>
    </message>
    <message>
        <source>%1 balls have been called.</source>
        <translation>Se han cantado %1 bolas.</translation>
    </message>
    <message>
        <source>The game was not opened.</source>
        <translation>No se abrió la partida.</translation>
    </message>
    <message>
        <source>A game of bingo is waiting, with %1 balls called. Tools ▸ Bingo Caller goes on with it.</source>
        <translation>Hay una partida de bingo a medias, con %1 bolas cantadas. Herramientas ▸ Cantar el bingo la continúa.</translation>
    </message>
    <message>
        <source>The latest calls of the bingo game could not be kept. %1</source>
        <translation>No se pudieron guardar las últimas bolas de la partida de bingo. %1</translation>
    </message>
    <message>
        <source>Bingo is open in the first window of Faro.</source>
        <translation>El bingo está abierto en la primera ventana de Faro.</translation>
    </message>
    <message>
        <source>Go on with the game there, or quit that window and try again.</source>
        <translation>Sigue allí la partida, o cierra esa ventana y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Player Cards</source>
        <translation>Cartones</translation>
    </message>
    <message>
        <source>Each card is numbered, so that Faro can check a win.</source>
        <translation>Cada cartón va numerado, para que Faro pueda comprobar un premio.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>&amp;Cuántos</translation>
    </message>
    <message>
        <source>75, with letters</source>
        <translation>75, con letras</translation>
    </message>
    <message>
        <source>90</source>
        <translation>90</translation>
    </message>
    <message>
        <source>&amp;Balls</source>
        <translation>&amp;Bolas</translation>
    </message>
    <message>
        <source>S&amp;et</source>
        <translation>&amp;Serie</translation>
    </message>
    <message>
        <source>&amp;First card</source>
        <translation>&amp;Primer cartón</translation>
    </message>
    <message>
        <source>The set could not be recorded. Its number still checks its cards.</source>
        <translation>No se pudo anotar la serie. Su número sigue sirviendo para comprobar sus cartones.</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>Save the Cards</source>
        <translation>Guardar los cartones</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The cards were not saved.</source>
        <translation>No se guardaron los cartones.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message>
        <source>More cards of set %1</source>
        <translation>Más cartones de la serie %1</translation>
    </message>
    <message>
        <source>A new set</source>
        <translation>Una serie nueva</translation>
    </message>
    <message>
        <source>Card %1 of set %2.</source>
        <translation>Cartón %1 de la serie %2.</translation>
    </message>
    <message>
        <source>Cards %1 to %2 of set %3.</source>
        <translation>Cartones %1 a %2 de la serie %3.</translation>
    </message>
    <message>
        <source>Cards up to %1 have been made before.</source>
        <translation>Los cartones hasta el %1 ya se hicieron antes.</translation>
    </message>
    <message>
        <source>Once they are printed or saved, claims are checked against this set, and not set %1.</source>
        <translation>Una vez impresos o guardados, los premios se comprueban con esta serie, y no con la %1.</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>%1th</source>
        <extracomment>A place in a sequence of shuffles or moves. Only English has more endings than this one.</extracomment>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Card %1, position %2</source>
        <translation>Carta %1, posición %2</translation>
    </message>
    <message>
        <source>Card %1, position %2, number %3 in %4</source>
        <translation>Carta %1, posición %2, número %3 en %4</translation>
    </message>
    <message>
        <source>Weave them into the rest, keeping the top card on top.</source>
        <translation>Entrelázalas una a una con el resto, dejando arriba la primera carta.</translation>
    </message>
    <message>
        <source>Weave them into the rest, so that the top card goes second.</source>
        <translation>Entrelázalas una a una con el resto, de modo que la primera quede segunda.</translation>
    </message>
    <message>
        <source>Weave them into the top of the rest, keeping the top card on top.</source>
        <translation>Entrelázalas una a una con las primeras del resto, dejando arriba la primera carta.</translation>
    </message>
    <message>
        <source>Weave them into the top of the rest, so that the top card goes second.</source>
        <translation>Entrelázalas una a una con las primeras del resto, de modo que la primera quede segunda.</translation>
    </message>
    <message>
        <source>Let the card from position %1 and the next fall as one.</source>
        <translation>Deja caer como una la carta de la posición %1 y la siguiente.</translation>
    </message>
    <message>
        <source>Weave them into the rest, starting beneath its top %1.</source>
        <translation>Entrelázalas una a una con el resto, empezando bajo sus primeras %1.</translation>
    </message>
    <message>
        <source>Weave them into the bottom of the rest, with %1 beneath the face card.</source>
        <translation>Entrelázalas una a una por abajo con el resto, dejando %1 bajo la carta inferior del paquete.</translation>
    </message>
    <message>
        <source>Weave them into the bottom of the rest, with the face card last.</source>
        <translation>Entrelázalas una a una por abajo con el resto, con la carta inferior del paquete la última.</translation>
    </message>
    <message>
        <source>Reverse the rest, and weave them into it, keeping the top card on top.</source>
        <translation>Invierte el resto y entrelázalas una a una con él, dejando arriba la primera carta.</translation>
    </message>
    <message>
        <source>Reverse the rest, and weave them into it, so that the top card goes second.</source>
        <translation>Invierte el resto y entrelázalas una a una con él, de modo que la primera quede segunda.</translation>
    </message>
    <message>
        <source>Cut the rest into piles of that size.</source>
        <translation>Corta el resto en montones de ese tamaño.</translation>
    </message>
    <message>
        <source>Strip out every second card, keeping their order, and put them at the bottom.</source>
        <translation>Saca una carta de cada dos, sin alterar su orden, y ponlas abajo.</translation>
    </message>
    <message>
        <source>Strip out every second card, keeping their order, and put them on top.</source>
        <translation>Saca una carta de cada dos, sin alterar su orden, y ponlas arriba.</translation>
    </message>
    <message>
        <source>Put them at the bottom.</source>
        <translation>Ponlas abajo.</translation>
    </message>
    <message>
        <source>Riffle them into the rest.</source>
        <translation>Mézclalas a la americana con el resto.</translation>
    </message>
    <message>
        <source>Deal the top %1 face down, one by one, and put the pile back on top.</source>
        <translation>Reparte boca abajo las primeras %1, una a una, y vuelve a poner el montón arriba.</translation>
    </message>
    <message>
        <source>Deal all the cards face down, one by one.</source>
        <translation>Reparte boca abajo todas las cartas, una a una.</translation>
    </message>
    <message>
        <source>Take out the cards from position %1 to %2. Put them back so that they begin at %3.</source>
        <translation>Saca las cartas de la posición %1 a la %2. Mételas de modo que empiecen en la %3.</translation>
    </message>
    <message>
        <source>Take out the card at position %1. Put it back so that it lies at %2.</source>
        <translation>Saca la carta de la posición %1. Métela de modo que quede en la %2.</translation>
    </message>
    <message>
        <source>Swap the cards at positions %1 and %2.</source>
        <translation>Intercambia las cartas de las posiciones %1 y %2.</translation>
    </message>
    <message>
        <source>Number the cards from the top, and put them in the order %1.</source>
        <translation>Numera las cartas desde arriba y ponlas en el orden %1.</translation>
    </message>
    <message>
        <source>Draw off %1 singly, each onto the last, and drop the rest on them.</source>
        <translation>Pela %1 de una en una, cada una sobre la anterior, y deja el resto encima.</translation>
    </message>
    <message>
        <source>Deal piles face down: %1 of them, with %2 in each. Gather them with the last on top, and put them on the rest.</source>
        <translation>Reparte boca abajo en montones: %1, con %2 en cada uno. Recógelos con el último arriba y ponlos sobre el resto.</translation>
    </message>
    <message>
        <source>Deal all the cards face down into piles, %1 of them. Gather them with the last on top.</source>
        <translation>Reparte todas las cartas boca abajo en montones, %1 en total. Recógelos con el último arriba.</translation>
    </message>
    <message>
        <source>Pass the cards singly to your other hand: the second on top, the third beneath, and so on.</source>
        <translation>Pasa las cartas una a una a la otra mano: la segunda encima, la tercera debajo, y así sucesivamente.</translation>
    </message>
    <message>
        <source>Slide the top and bottom cards off together onto a pile, until none is left.</source>
        <translation>Desliza juntas las cartas de arriba y de abajo a un montón, hasta que no quede ninguna.</translation>
    </message>
    <message>
        <source>Deal one card to the table and put the next under the deck, until all are dealt.</source>
        <translation>Da una carta a la mesa y pasa la siguiente abajo, hasta darlas todas.</translation>
    </message>
    <message>
        <source>Put one card under the deck and deal the next to the table, until all are dealt.</source>
        <translation>Pasa una carta abajo y da la siguiente a la mesa, hasta darlas todas.</translation>
    </message>
    <message>
        <source>Count to %1 again and again. Put each card under the deck, but deal the one that ends a count.</source>
        <translation>Cuenta hasta %1 una y otra vez. Pasa cada carta abajo, pero da a la mesa la que cierra la cuenta.</translation>
    </message>
    <message>
        <source>Cut near the middle, and riffle the packets together.</source>
        <translation>Corta cerca de la mitad y mezcla los paquetes a la americana.</translation>
    </message>
    <message>
        <source>Cut anywhere, and put the top packet at the bottom.</source>
        <translation>Corta por cualquier sitio y pon abajo el paquete de arriba.</translation>
    </message>
    <message>
        <source>Use only the top %1, and put them back afterwards.</source>
        <translation>Usa solo las primeras %1, y después vuelve a ponerlas arriba.</translation>
    </message>
    <message>
        <source>Cut off %1.</source>
        <translation>Corta %1.</translation>
    </message>
    <message>
        <source>Cut off %1, with %2 on the face.</source>
        <translation>Corta %1, con %2 como carta inferior.</translation>
    </message>
    <message>
        <source>Leave the cards as they are.</source>
        <translation>Deja las cartas como están.</translation>
    </message>
    <message>
        <source>Undo this, from its end to its start: “%1”</source>
        <translation>Deshaz esto, del final al principio: «%1»</translation>
    </message>
    <message>
        <source>Page of the lesson</source>
        <translation>Página de la lección</translation>
    </message>
    <message>
        <source>A sheet for each page, with its sentence and its picture.</source>
        <translation>Una hoja por página, con su frase y su imagen.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message numerus="yes">
        <source>Deal %n card(s) each to %1 players</source>
        <translation>
            <numerusform>Repartir %n carta a cada uno de %1 jugadores</numerusform>
            <numerusform>Repartir %n cartas a cada uno de %1 jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal into %1 pile(s)</source>
        <translation>
            <numerusform>Repartir en %1 montón</numerusform>
            <numerusform>Repartir en %1 montones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out-shuffle in %1 pile(s)</source>
        <translation>
            <numerusform>Mezcla exterior en %1 montón</numerusform>
            <numerusform>Mezcla exterior en %1 montones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In-shuffle in %1 pile(s)</source>
        <translation>
            <numerusform>Mezcla interior en %1 montón</numerusform>
            <numerusform>Mezcla interior en %1 montones</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut %1 from the bottom</source>
        <translation>Cortar %1 desde abajo</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>Intercambiar %1 y %2</translation>
    </message>
    <message>
        <source>Weave %1 under the top %2</source>
        <translation>Entrelazar %1 bajo las primeras %2</translation>
    </message>
    <message>
        <source>Weave %1 over the bottom %2</source>
        <translation>Entrelazar %1 sobre las últimas %2</translation>
    </message>
    <message>
        <source>Weave %1 into the bottom</source>
        <translation>Entrelazar %1 por abajo</translation>
    </message>
    <message numerus="yes">
        <source>%1 shuffle(s)</source>
        <translation>
            <numerusform>%1 mezcla</numerusform>
            <numerusform>%1 mezclas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 maniobra</numerusform>
            <numerusform>%1 maniobras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s)</source>
        <translation>
            <numerusform>%1 vuelta</numerusform>
            <numerusform>%1 vueltas</numerusform>
        </translation>
    </message>
    <message>
        <source>after %1 shuffle</source>
        <translation>tras la %1 mezcla</translation>
    </message>
    <message>
        <source>after %1 move</source>
        <translation>tras la %1 maniobra</translation>
    </message>
    <message numerus="yes">
        <source>shuffle(s) restore the deck</source>
        <translation>
            <numerusform>mezcla restaura la baraja</numerusform>
            <numerusform>mezclas restauran la baraja</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s) restore the deck</source>
        <translation>
            <numerusform>maniobra restaura la baraja</numerusform>
            <numerusform>maniobras restauran la baraja</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>round(s) restore the deck</source>
        <translation>
            <numerusform>vuelta restaura la baraja</numerusform>
            <numerusform>vueltas restauran la baraja</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, undone</source>
        <translation>%1, al revés</translation>
    </message>
    <message>
        <source>Top %1: %2</source>
        <translation>Primeras %1: %2</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>original</source>
        <translation>original</translation>
    </message>
    <message>
        <source>round %1: %2</source>
        <translation>vuelta %1: %2</translation>
    </message>
    <message>
        <source>Played backwards: %1</source>
        <translation>Hecha al revés: %1</translation>
    </message>
    <message>
        <source>Played backwards, on the top %1 alone: %2</source>
        <translation>Hecha al revés, solo con las primeras %1: %2</translation>
    </message>
    <message>
        <source>On the top %1 alone: %2</source>
        <translation>Solo con las primeras %1: %2</translation>
    </message>
    <message>
        <source>%1 in reverse</source>
        <translation>%1 al revés</translation>
    </message>
    <message>
        <source>%1, except for %2</source>
        <translation>%1, salvo %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n card(s) cut</source>
        <translation>
            <numerusform>%1, con %n carta cortada</numerusform>
            <numerusform>%1, con %n cartas cortadas</numerusform>
        </translation>
    </message>
    <message>
        <source>This order is %1.</source>
        <translation>Este orden es %1.</translation>
    </message>
    <message numerus="yes">
        <source>Cut %n more card(s) to get %1.</source>
        <translation>
            <numerusform>Corta %n carta más para obtener %1.</numerusform>
            <numerusform>Corta %n cartas más para obtener %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s)</source>
        <translation>
            <numerusform>%1 carta</numerusform>
            <numerusform>%1 cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut so that %1 is on the face of the top half.</source>
        <translation>Corta de modo que %1 sea la carta inferior de la mitad de arriba.</translation>
    </message>
    <message>
        <source>Cut so that %1 is on the face of the top packet.</source>
        <translation>Corta de modo que %1 sea la carta inferior del paquete de arriba.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en la %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>Marcadas: %1</translation>
    </message>
    <message>
        <source>Cards down to card %1</source>
        <translation>Cartas hasta la carta %1</translation>
    </message>
    <message>
        <source>Cards above card %1</source>
        <translation>Cartas encima de la %1</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>Guía: %1</translation>
    </message>
    <message>
        <source>top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>abajo</translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) in each pile</source>
        <translation>
            <numerusform>%1 carta en cada montón</numerusform>
            <numerusform>%1 cartas en cada montón</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>top: %1 card(s)</source>
        <translation>
            <numerusform>arriba: %1 carta</numerusform>
            <numerusform>arriba: %1 cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>bottom: %1 card(s)</source>
        <translation>
            <numerusform>abajo: %1 carta</numerusform>
            <numerusform>abajo: %1 cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>modulo %1</source>
        <translation>módulo %1</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>el resto</translation>
    </message>
    <message numerus="yes">
        <source>%1 other ring(s)</source>
        <translation>
            <numerusform>%1 anillo más</numerusform>
            <numerusform>%1 anillos más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 anillo</numerusform>
            <numerusform>%1 anillos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1:  %2</source>
        <translation>%1:  %2</translation>
    </message>
    <message numerus="yes">
        <source>Card %1 has %2 card(s) above it.</source>
        <translation>
            <numerusform>La carta %1 tiene %2 carta encima.</numerusform>
            <numerusform>La carta %1 tiene %2 cartas encima.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s), counting yours</source>
        <translation>
            <numerusform>%1 carta, contando la tuya</numerusform>
            <numerusform>%1 cartas, contando la tuya</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) above yours</source>
        <translation>
            <numerusform>%1 carta sobre la tuya</numerusform>
            <numerusform>%1 cartas sobre la tuya</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the cards down to yours</source>
        <translation>Cuenta las cartas hasta la tuya</translation>
    </message>
    <message>
        <source>Count the cards above yours</source>
        <translation>Cuenta las cartas sobre la tuya</translation>
    </message>
    <message>
        <source>Your card is %1. Watch what each shuffle does to that count.</source>
        <translation>Tu carta es la %1. Mira qué le hace cada mezcla a esa cuenta.</translation>
    </message>
    <message>
        <source>Your card is in the top half, so the cut takes none away.</source>
        <translation>Tu carta está en la mitad de arriba, así que el corte no quita ninguna.</translation>
    </message>
    <message>
        <source>Your card is in the top pile, so the cut takes none away.</source>
        <translation>Tu carta está en el montón de arriba, así que el corte no quita ninguna.</translation>
    </message>
    <message>
        <source>The cut takes the top half away: %1 − %2 = %3.</source>
        <translation>El corte se lleva la mitad de arriba: %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>The cut takes the piles above away: %1 − %2 = %3.</source>
        <translation>El corte se lleva los montones de encima: %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>Each card down to yours gains a partner</source>
        <translation>Cada carta hasta la tuya gana una pareja</translation>
    </message>
    <message>
        <source>Each card above yours gains a partner</source>
        <translation>Cada carta sobre la tuya gana una pareja</translation>
    </message>
    <message>
        <source>Each card down to yours gains %1 partners</source>
        <translation>Cada carta hasta la tuya gana %1 compañeras</translation>
    </message>
    <message>
        <source>Each card above yours gains %1 partners</source>
        <translation>Cada carta sobre la tuya gana %1 compañeras</translation>
    </message>
    <message>
        <source>No card is above yours, so it stays on top</source>
        <translation>No hay ninguna sobre la tuya, así que sigue arriba</translation>
    </message>
    <message>
        <source>There is no card to gain a partner: %1.</source>
        <translation>No hay ninguna carta que gane pareja: %1.</translation>
    </message>
    <message>
        <source>The weave puts an orange card beside each blue one, so the count doubles: %1.</source>
        <translation>Al entrelazar queda una carta naranja junto a cada azul, y la cuenta se duplica: %1.</translation>
    </message>
    <message>
        <source>The weave puts a card from every other pile beside each one: %1.</source>
        <translation>Al entrelazar queda junto a cada carta una de cada otro montón: %1.</translation>
    </message>
    <message>
        <source>In an in-shuffle partners land on top, even your card’s own. That is why it is counted too.</source>
        <translation>En la mezcla interior las parejas caen encima, también la de tu carta. Por eso se la cuenta a ella también.</translation>
    </message>
    <message>
        <source>%1, so %2 becomes %3</source>
        <translation>%1, así que %2 pasa a %3</translation>
    </message>
    <message>
        <source>Each gains %1 partners, with %2 of your card’s beneath it: %3.</source>
        <translation>Cada una gana %1 compañeras, con %2 de las de tu carta debajo: %3.</translation>
    </message>
    <message>
        <source>Each gains %1 partners, with %2 of your card’s above it too: %3.</source>
        <translation>Cada una gana %1 compañeras, con %2 de las de tu carta también encima: %3.</translation>
    </message>
    <message>
        <source>Each gains a partner above it, except your card: %1.</source>
        <translation>Cada una gana una pareja encima, salvo tu carta: %1.</translation>
    </message>
    <message>
        <source>Only your card’s own partner lands above it: %1.</source>
        <translation>Solo la pareja de tu carta cae encima de ella: %1.</translation>
    </message>
    <message>
        <source>Each gains a partner, and your card’s own partner lands above it: %1.</source>
        <translation>Cada una gana una pareja, y la de tu carta cae encima de ella: %1.</translation>
    </message>
    <message>
        <source>Plain doubling would count the %1 cut away, twice, and your card’s partner:</source>
        <translation>Solo duplicando contarías dos veces las %1 cortadas, y la pareja de tu carta:</translation>
    </message>
    <message>
        <source>Plain doubling would count the %1 cut away, twice, and miss your card’s partner:</source>
        <translation>Solo duplicando contarías dos veces las %1 cortadas, y no la pareja de tu carta:</translation>
    </message>
    <message>
        <source>Plain multiplying would count the %1 cut away, %2 times, and %3 more:</source>
        <translation>Solo multiplicando contarías %2 veces las %1 cortadas, y %3 más:</translation>
    </message>
    <message>
        <source>Plain multiplying would count the %1 cut away, %2 times, and miss %3:</source>
        <translation>Solo multiplicando contarías %2 veces las %1 cortadas, y te faltarían %3:</translation>
    </message>
    <message>
        <source>%1 %2 too many. So %3.</source>
        <translation>%1 %2 de más. Así que %3.</translation>
    </message>
    <message>
        <source>From the bottom half, %1 becomes %2</source>
        <translation>Desde la mitad de abajo, %1 pasa a %2</translation>
    </message>
    <message>
        <source>From a lower pile, %1 becomes %2</source>
        <translation>Desde un montón más bajo, %1 pasa a %2</translation>
    </message>
    <message>
        <source>Your card never moves.</source>
        <translation>Tu carta nunca se mueve.</translation>
    </message>
    <message>
        <source>Your card is home every %1.</source>
        <translation>Tu carta vuelve a su sitio cada %1.</translation>
    </message>
    <message>
        <source>Shuffle %1: the cut</source>
        <translation>Mezcla %1: el corte</translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) and their partners</source>
        <translation>
            <numerusform>%1 carta y sus parejas</numerusform>
            <numerusform>%1 cartas y sus parejas</numerusform>
        </translation>
    </message>
    <message>
        <source>Partners move in</source>
        <translation>Llegan las parejas</translation>
    </message>
    <message>
        <source>The count is what it was at the start, so your card is home: %1.</source>
        <translation>La cuenta es la del principio, así que tu carta está en su sitio: %1.</translation>
    </message>
    <message>
        <source>When will your card be home? Will the others be home too?</source>
        <translation>¿Cuándo volverá tu carta a su sitio? ¿Volverán también las demás?</translation>
    </message>
    <message>
        <source>No card moves, so one shuffle is enough.</source>
        <translation>Ninguna carta se mueve, así que basta una mezcla.</translation>
    </message>
    <message>
        <source>For every card, a shuffle slides the digits of its count to the left, and the first goes round to the end.</source>
        <translation>Para cada carta, una mezcla corre a la izquierda las cifras de su cuenta, y la primera pasa al final.</translation>
    </message>
    <message>
        <source>After %1 the digits have gone all the way round, so every card is home.</source>
        <translation>Tras %1 las cifras han dado toda la vuelta, así que todas las cartas están en su sitio.</translation>
    </message>
    <message numerus="yes">
        <source>%1 doubling(s)</source>
        <translation>
            <numerusform>%1 duplicación</numerusform>
            <numerusform>%1 duplicaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>And the others?</source>
        <translation>¿Y las demás?</translation>
    </message>
    <message>
        <source>%1 multiply any count by %2 × %2 × … × %2, which comes to 1 more than a multiple of %3.</source>
        <translation>%1 multiplican cualquier cuenta por %2 × %2 × … × %2, que da 1 más que un múltiplo de %3.</translation>
    </message>
    <message>
        <source>The cuts take away only such multiples, so every count ends as it began, and every card is home.</source>
        <translation>Los cortes solo quitan esos múltiplos, así que cada cuenta acaba como empezó, y todas las cartas vuelven.</translation>
    </message>
    <message>
        <source>%1 multiply any count by %2, which is %3 × %4 + 1.</source>
        <translation>%1 multiplican cualquier cuenta por %2, que es %3 × %4 + 1.</translation>
    </message>
    <message>
        <source>The cuts take away only %1s, so every card is home. A count of %2 becomes %2 × %3 = %4 × %1 + %2, less the %1s: %2 again.</source>
        <translation>Los cortes solo quitan múltiplos de %1, así que todas vuelven. Una cuenta de %2 pasa a %2 × %3 = %4 × %1 + %2, y sin el múltiplo de %1: otra vez %2.</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>casilla %1</translation>
    </message>
    <message>
        <source>Each card goes round a ring of places, as the arrows show: one place for each shuffle.</source>
        <translation>Cada carta recorre un anillo de lugares, según las flechas: un lugar por mezcla.</translation>
    </message>
    <message>
        <source>Each card goes round a ring of places, as the arrows show: one place for each move.</source>
        <translation>Cada carta recorre un anillo de lugares, según las flechas: un lugar por maniobra.</translation>
    </message>
    <message>
        <source>Each card goes round a ring of places, as the arrows show: one place for each round.</source>
        <translation>Cada carta recorre un anillo de lugares, según las flechas: un lugar por vuelta.</translation>
    </message>
    <message>
        <source>Each dial is a factor of %1, and is home when the remainder for that factor is 1.</source>
        <translation>Cada esfera es un factor de %1, y vuelve cuando el resto para ese factor es 1.</translation>
    </message>
    <message>
        <source>Rings of one size are drawn as one dial.</source>
        <translation>Los anillos de un mismo tamaño se dibujan como una esfera.</translation>
    </message>
    <message>
        <source>The small numbers are the places.</source>
        <translation>Los números pequeños son los lugares.</translation>
    </message>
    <message>
        <source>The dials are all home together after %1, the least common multiple of their lengths.</source>
        <translation>Las esferas vuelven todas a la vez tras %1, el mínimo común múltiplo de sus longitudes.</translation>
    </message>
    <message>
        <source>The deck is one long ring of %1, so it is home after %2.</source>
        <translation>La baraja es un solo anillo de %1, así que vuelve tras %2.</translation>
    </message>
    <message>
        <source>The cards that move make one long ring of %1, so they are home after %2.</source>
        <translation>Las cartas que se mueven forman un solo anillo de %1, así que vuelven tras %2.</translation>
    </message>
    <message>
        <source>Every ring comes home after %1, and so does the deck.</source>
        <translation>Cada anillo vuelve tras %1, y la baraja también.</translation>
    </message>
    <message>
        <source>Rings of %1 and %2 are all home together after %3: the first number that they all go into, or least common multiple.</source>
        <translation>Los anillos de %1 y %2 vuelven a la vez tras %3: el primer número divisible por todos, o mínimo común múltiplo.</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>faltan %1</translation>
    </message>
    <message>
        <source>A perfect shuffle cuts the deck in half, and takes one card from each half in turn.</source>
        <translation>Una mezcla perfecta corta la baraja por la mitad y toma una carta de cada mitad por turnos.</translation>
    </message>
    <message numerus="yes">
        <source>The starting picture is back, in %1 copies, with %n shuffle(s) to go.</source>
        <translation>
            <numerusform>Ha vuelto la imagen inicial, en %1 copias, y falta %n mezcla.</numerusform>
            <numerusform>Ha vuelto la imagen inicial, en %1 copias, y faltan %n mezclas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 cards is back in place.</source>
        <translation>
            <numerusform>%1 de %2 cartas está en su sitio.</numerusform>
            <numerusform>%1 de %2 cartas están en su sitio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Siguiente: %1.</translation>
    </message>
    <message>
        <source>Every card is back in place: this is the starting picture.</source>
        <translation>Todas las cartas están en su sitio: es la imagen inicial.</translation>
    </message>
    <message>
        <source>Faro cannot play any more random shuffles on a deck this large.</source>
        <translation>Faro no puede hacer más mezclas al azar con una baraja tan grande.</translation>
    </message>
    <message numerus="yes">
        <source>That wasted %1 pick(s) on empty slots.</source>
        <translation>
            <numerusform>Se perdió %1 intento en casillas vacías.</numerusform>
            <numerusform>Se perdieron %1 intentos en casillas vacías.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut into %1 equal pile(s) of %2.</source>
        <translation>
            <numerusform>Corta en %1 montón igual de %2.</numerusform>
            <numerusform>Corta en %1 montones iguales de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole deck is one packet.</source>
        <translation>Toda la baraja es un solo paquete.</translation>
    </message>
    <message>
        <source>Cut the deck into two halves of %1.</source>
        <translation>Corta la baraja en dos mitades de %1.</translation>
    </message>
    <message>
        <source>Cut the top packet in two: the top %1, and the next %2.</source>
        <translation>Corta en dos el paquete de arriba: las primeras %1 y las siguientes %2.</translation>
    </message>
    <message>
        <source>Cut the deck in two: the top %1, and the other %2.</source>
        <translation>Corta la baraja en dos: las primeras %1 y las otras %2.</translation>
    </message>
    <message>
        <source>The nearest card is %1.</source>
        <translation>La carta más cercana es %1.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Toma %1.</translation>
    </message>
    <message>
        <source>Wasted picks: %1 in all, %2 for this card.</source>
        <translation>Intentos perdidos: %1 en total, %2 para esta carta.</translation>
    </message>
    <message>
        <source>Pick slot %1.</source>
        <translation>Sale la casilla %1.</translation>
    </message>
    <message>
        <source>Pick slot %1: empty, so search right, then left.</source>
        <translation>Sale la casilla %1: está vacía, así que busca a la derecha y luego a la izquierda.</translation>
    </message>
    <message>
        <source>The coin shows tails, so %1 stays.</source>
        <translation>La moneda da cruz, así que %1 se queda.</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>cara</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>cruz</translation>
    </message>
    <message>
        <source>The coin shows %1, so %2 rises to slot %3.</source>
        <translation>La moneda da %1, así que %2 sube a la casilla %3.</translation>
    </message>
    <message>
        <source>Slot %1 keeps its card.</source>
        <translation>La casilla %1 conserva su carta.</translation>
    </message>
    <message>
        <source>Pick slot %1, and swap it with slot %2.</source>
        <translation>Sale la casilla %1, y se intercambia con la %2.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>Shuffle %1</source>
        <translation>Mezcla %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Maniobra %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>After step %1 of %2: %3</source>
        <translation>Tras el paso %1 de %2: %3</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Paso %1 de %2: %3</translation>
    </message>
    <message>
        <source>%1 · round %2</source>
        <translation>%1 · vuelta %2</translation>
    </message>
    <message>
        <source>Back in order</source>
        <translation>De nuevo en orden</translation>
    </message>
    <message>
        <source>Starting order</source>
        <translation>Orden inicial</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Entrelazar</translation>
    </message>
    <message>
        <source>Unweave</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Deslizar</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Levantar</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrar</translation>
    </message>
    <message>
        <source>✓ Back in order after %1</source>
        <translation>✓ De nuevo en orden tras %1</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>¿Por qué %1?</translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) · %2</source>
        <translation>
            <numerusform>%1 carta · %2</numerusform>
            <numerusform>%1 cartas · %2</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ %1: back in order after %2</source>
        <translation>✓ %1: de nuevo en orden tras %2</translation>
    </message>
    <message>
        <source>%1: takes %2</source>
        <translation>%1: tarda %2</translation>
    </message>
    <message>
        <source>%1: after %2</source>
        <translation>%1: tras %2</translation>
    </message>
    <message>
        <source>%1: shuffle %2</source>
        <translation>%1: mezcla %2</translation>
    </message>
    <message>
        <source>%1: move %2</source>
        <translation>%1: maniobra %2</translation>
    </message>
    <message>
        <source>✓ Back in order</source>
        <translation>✓ De nuevo en orden</translation>
    </message>
    <message>
        <source>Each card stands over or under the gap that it will fill.</source>
        <translation>Cada carta está encima o debajo del hueco que va a ocupar.</translation>
    </message>
    <message numerus="yes">
        <source>A deck of %1 card(s).</source>
        <translation>
            <numerusform>Una baraja de %1 carta.</numerusform>
            <numerusform>Una baraja de %1 cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pinned above: %1. Beneath it: %2.</source>
        <translation>Fijada arriba: %1. Debajo: %2.</translation>
    </message>
    <message>
        <source>In the bracket: %1.</source>
        <translation>En el corchete: %1.</translation>
    </message>
    <message>
        <source>The cards are in their rings.</source>
        <translation>Las cartas están en sus anillos.</translation>
    </message>
    <message>
        <source>Following %1: position %2.</source>
        <translation>Siguiendo a %1: posición %2.</translation>
    </message>
    <message>
        <source>From the top:</source>
        <translation>Desde arriba:</translation>
    </message>
    <message>
        <source>starting place, with the number in %1</source>
        <translation>lugar inicial, con el número en %1</translation>
    </message>
    <message>
        <source>starting place</source>
        <translation>lugar inicial</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>bottom half</source>
        <translation>mitad de abajo</translation>
    </message>
    <message>
        <source>bottom packet</source>
        <translation>paquete de abajo</translation>
    </message>
    <message>
        <source>top half</source>
        <translation>mitad de arriba</translation>
    </message>
    <message>
        <source>top packet</source>
        <translation>paquete de arriba</translation>
    </message>
    <message>
        <source>Click another card to make it yours.</source>
        <translation>Haz clic en otra carta para hacerla tuya.</translation>
    </message>
    <message>
        <source>Click Next for another shuffle, or click another card to make it yours.</source>
        <translation>Pulsa Siguiente para otra mezcla, o haz clic en otra carta para hacerla tuya.</translation>
    </message>
    <message>
        <source>This is the deck from its side, with a word written on its edge. Click Shuffle.</source>
        <translation>Es la baraja vista de lado, con una palabra escrita en el canto. Pulsa Mezclar.</translation>
    </message>
    <message>
        <source>Click Shuffle to play, or Next to go one at a time.</source>
        <translation>Pulsa Mezclar para verlo todo, o Siguiente para ir de una en una.</translation>
    </message>
    <message>
        <source>Each card carries its own slice of the word.</source>
        <translation>Cada carta lleva su propia franja de la palabra.</translation>
    </message>
    <message>
        <source>Each row below is the deck after a shuffle. Click a card to follow it.</source>
        <translation>Cada fila de abajo es la baraja tras una mezcla. Haz clic en una carta para seguirla.</translation>
    </message>
    <message>
        <source>Click a card to follow it.</source>
        <translation>Haz clic en una carta para seguirla.</translation>
    </message>
    <message>
        <source>Working out the routine…</source>
        <translation>Calculando la rutina…</translation>
    </message>
    <message>
        <source>The hare is past the end, so the turtle has found the middle. Cut there.</source>
        <translation>La liebre ha pasado del final, así que la tortuga ha hallado la mitad. Corta ahí.</translation>
    </message>
    <message>
        <source>With each hop the turtle goes one card, and the hare goes two.</source>
        <translation>En cada salto la tortuga avanza una carta, y la liebre dos.</translation>
    </message>
    <message>
        <source>Hop %1: the turtle goes to %2, and the hare to %3.</source>
        <translation>Salto %1: la tortuga va a %2, y la liebre a %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 position(s) on a circle, with a chord from each to where its card goes.</source>
        <translation>
            <numerusform>Un círculo con %1 posición, y una cuerda desde cada una hasta donde va su carta.</numerusform>
            <numerusform>Un círculo con %1 posiciones, y una cuerda desde cada una hasta donde va su carta.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sample of %1 is drawn.</source>
        <translation>Se dibuja una muestra de %1.</translation>
    </message>
    <message>
        <source>Position %1, where card %2 starts, goes to %3</source>
        <translation>La posición %1, donde empieza la carta %2, va a %3</translation>
    </message>
    <message>
        <source>%1, with seed %2</source>
        <translation>%1, con la semilla %2</translation>
    </message>
    <message>
        <source>%1: a routine of %2</source>
        <translation>%1: una rutina de %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>%1: back in order after %2</source>
        <translation>%1: de nuevo en orden tras %2</translation>
    </message>
    <message>
        <source>✓ restored</source>
        <translation>✓ en orden</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Check card</source>
        <translation>Carta guía</translation>
    </message>
    <message>
        <source>Start face down, in this order. Each row shows the deck after its move, top card first.</source>
        <translation>Empieza boca abajo, en este orden. Cada fila es la baraja tras su maniobra, desde arriba.</translation>
    </message>
    <message>
        <source>Routine: %1</source>
        <translation>Rutina: %1</translation>
    </message>
    <message>
        <source>%1, at the end. %2</source>
        <translation>%1, al terminar la rutina. %2</translation>
    </message>
    <message>
        <source>Cycles of %1</source>
        <translation>Ciclos de %1</translation>
    </message>
    <message>
        <source>The answer is hidden. Make a guess, then shuffle until the deck is home.</source>
        <translation>La respuesta está oculta. Adivínala y luego mezcla hasta que la baraja vuelva.</translation>
    </message>
    <message>
        <source>A random routine has no cycles.</source>
        <translation>Una rutina al azar no tiene ciclos.</translation>
    </message>
    <message>
        <source>shorter ones</source>
        <translation>otras más cortas</translation>
    </message>
    <message numerus="yes">
        <source>A cycle, or ring, is home after any multiple of its length. The length(s) here are %1, so the deck is back at their least common multiple, %2.</source>
        <translation>
            <numerusform>Un ciclo, o anillo, vuelve tras cualquier múltiplo de su longitud. Aquí la longitud es %1, así que la baraja vuelve tras %2.</numerusform>
            <numerusform>Un ciclo, o anillo, vuelve tras cualquier múltiplo de su longitud. Aquí las longitudes son %1, así que la baraja vuelve en su mínimo común múltiplo, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The count can also be found from %1 = %2. Powers of %5 first leave a remainder of 1 by those factors after %3 shuffle(s), and the least common multiple of these is %4.</source>
        <translation>
            <numerusform>La cuenta también sale de %1 = %2. Las potencias de %5 dan por primera vez resto 1 entre esos factores tras %3 mezcla, y su mínimo común múltiplo es %4.</numerusform>
            <numerusform>La cuenta también sale de %1 = %2. Las potencias de %5 dan por primera vez resto 1 entre esos factores tras %3 mezclas, y su mínimo común múltiplo es %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In- and out-shuffles together can put %1 card(s) in %2 orders, out of %3.</source>
        <translation>
            <numerusform>Las mezclas interiores y exteriores juntas pueden poner %1 carta en %2 órdenes, de un total de %3.</numerusform>
            <numerusform>Las mezclas interiores y exteriores juntas pueden poner %1 cartas en %2 órdenes, de un total de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other even size has this count.</source>
        <translation>Ningún otro tamaño par tiene esta cuenta.</translation>
    </message>
    <message>
        <source>Other even sizes with this count: %1.</source>
        <translation>Otros tamaños pares con esta cuenta: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s). Click one to see its cards.</source>
        <translation>
            <numerusform>%1 anillo. Haz clic en uno para ver sus cartas.</numerusform>
            <numerusform>%1 anillos. Haz clic en uno para ver sus cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%2 long: (%1 …)</source>
        <translation>de %2: (%1 …)</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… y %1 más</translation>
    </message>
    <message>
        <source>Cut the deck in half.</source>
        <translation>Corta la baraja por la mitad.</translation>
    </message>
    <message>
        <source>Cut the deck in two, with %1 in the top half.</source>
        <translation>Corta la baraja en dos, con %1 en la mitad de arriba.</translation>
    </message>
    <message>
        <source>One round is: %1.</source>
        <translation>Una vuelta es: %1.</translation>
    </message>
    <message>
        <source>The moves are: %1.</source>
        <translation>Las maniobras son: %1.</translation>
    </message>
    <message>
        <source>How many shuffles bring these %1 cards back to the start?</source>
        <translation>¿Cuántas mezclas devuelven estas %1 cartas a su orden inicial?</translation>
    </message>
    <message>
        <source>Number of shuffles: %1</source>
        <translation>Número de mezclas: %1</translation>
    </message>
    <message>
        <source>How many moves bring these %1 cards back to the start?</source>
        <translation>¿Cuántas maniobras devuelven estas %1 cartas a su orden inicial?</translation>
    </message>
    <message>
        <source>Number of moves: %1</source>
        <translation>Número de maniobras: %1</translation>
    </message>
    <message>
        <source>How many rounds bring these %1 cards back to the start?</source>
        <translation>¿Cuántas vueltas devuelven estas %1 cartas a su orden inicial?</translation>
    </message>
    <message>
        <source>Number of rounds: %1</source>
        <translation>Número de vueltas: %1</translation>
    </message>
    <message>
        <source>Write each new order in the next row. The first is done for you.</source>
        <translation>Escribe cada orden nuevo en la fila siguiente. La primera ya está hecha.</translation>
    </message>
    <message>
        <source>Shuffle real cards. Does the starting order ever come back?</source>
        <translation>Mezcla cartas de verdad. ¿Vuelve alguna vez el orden inicial?</translation>
    </message>
    <message>
        <source>In what order are the cards after move %1?</source>
        <translation>¿En qué orden están las cartas tras la maniobra %1?</translation>
    </message>
    <message>
        <source>If the rows run out, go on over the page.</source>
        <translation>Si se acaban las filas, sigue por detrás.</translation>
    </message>
    <message>
        <source>Riffles</source>
        <translation>Mezclas americanas</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Distance from fair</source>
        <translation>Distancia a lo justo</translation>
    </message>
    <message>
        <source>Card %1 ends at position %2: %3%</source>
        <translation>La carta %1 acaba en la posición %2: %3%</translation>
    </message>
    <message>
        <source>ends at %1 → %2</source>
        <translation>acaba en %1 → %2</translation>
    </message>
    <message>
        <source>starts at %1 → %2</source>
        <translation>empieza en %1 → %2</translation>
    </message>
    <message>
        <source>%L1× or more</source>
        <translation>%L1× o más</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>justo</translation>
    </message>
    <message>
        <source>%L1× or less</source>
        <translation>%L1× o menos</translation>
    </message>
    <message>
        <source>% of each order</source>
        <translation>% de cada orden</translation>
    </message>
    <message numerus="yes">
        <source>the %1 order(s)</source>
        <translation>
            <numerusform>%1 orden</numerusform>
            <numerusform>los %1 órdenes</numerusform>
        </translation>
    </message>
    <message>
        <source>dashed: fair</source>
        <translation>a trazos: justo</translation>
    </message>
    <message>
        <source>The deck is in order. Each riffle will make the map fade.</source>
        <translation>La baraja está en orden. Cada mezcla irá borrando el mapa.</translation>
    </message>
    <message numerus="yes">
        <source>From %1 trial(s). Grey: no more than luck would give.</source>
        <translation>
            <numerusform>Con %1 prueba. Gris: no más de lo que daría la suerte.</numerusform>
            <numerusform>Con %1 pruebas. Gris: no más de lo que daría la suerte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Worked out exactly.</source>
        <translation>Calculado con exactitud.</translation>
    </message>
    <message>
        <source>Distance from fair: %L1.</source>
        <translation>Distancia a lo justo: %L1.</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 card(s)</source>
        <translation>
            <numerusform>%1, %2 carta</numerusform>
            <numerusform>%1, %2 cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>a fair shuffle</source>
        <translation>una mezcla justa</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>Fairness is measured for decks of up to %1 cards.</source>
        <translation>La equidad se mide en barajas de hasta %1 cartas.</translation>
    </message>
    <message>
        <source>This routine is fixed: it gives the same order every time.
To see how fair a random one is, choose Riffle or Thinaso under Kind of shuffle.</source>
        <translation>Esta rutina es fija: da siempre el mismo orden.
Para ver lo justa que es una al azar, elige Americana o Thinaso en Tipo de mezcla.</translation>
    </message>
    <message numerus="yes">
        <source>After %1 riffle(s): %L2 from fair</source>
        <translation>
            <numerusform>Tras %1 mezcla: a %L2 de lo justo</numerusform>
            <numerusform>Tras %1 mezclas: a %L2 de lo justo</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Guía: %1</translation>
    </message>
    <message>
        <source>A row for each move, each card in the colour of its starting place.</source>
        <translation>Una fila por maniobra, con cada carta del color de su lugar inicial.</translation>
    </message>
    <message>
        <source>The present row is “%1”.</source>
        <translation>La fila actual es «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards: %2 out-shuffle(s)</source>
        <translation>
            <numerusform>%1 cartas: %2 mezcla exterior</numerusform>
            <numerusform>%1 cartas: %2 mezclas exteriores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cards: %2 in-shuffle(s)</source>
        <translation>
            <numerusform>%1 cartas: %2 mezcla interior</numerusform>
            <numerusform>%1 cartas: %2 mezclas interiores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 pile(s)</source>
        <translation>
            <numerusform>%1 en %2 montón</numerusform>
            <numerusform>%1 en %2 montones</numerusform>
        </translation>
    </message>
    <message>
        <source>Top line: a limit that no deck reaches</source>
        <translation>Línea superior: un límite al que no llega ninguna baraja</translation>
    </message>
    <message>
        <source>Top line: the slowest decks</source>
        <translation>Línea superior: las barajas más lentas</translation>
    </message>
    <message>
        <source>Top line: the slowest decks, where one card visits every place but the ends</source>
        <translation>Línea superior: las más lentas, donde una carta visita todos los lugares salvo los extremos</translation>
    </message>
    <message>
        <source>Top line: the slowest decks, where one card visits every place</source>
        <translation>Línea superior: las más lentas, donde una carta visita todos los lugares</translation>
    </message>
    <message>
        <source>Lowest points: the powers of %1</source>
        <translation>Puntos más bajos: las potencias de %1</translation>
    </message>
    <message>
        <source>Lowest points: the powers of two</source>
        <translation>Puntos más bajos: las potencias de dos</translation>
    </message>
    <message>
        <source>Lowest points: the powers of two, less 2</source>
        <translation>Puntos más bajos: las potencias de dos, menos 2</translation>
    </message>
    <message>
        <source>This chart is about out-shuffles, not your routine.</source>
        <translation>Este gráfico trata de mezclas exteriores, no de tu rutina.</translation>
    </message>
    <message>
        <source>Scroll to zoom, click a size to open it.</source>
        <translation>Amplía con la rueda; haz clic en un tamaño para abrirlo.</translation>
    </message>
    <message>
        <source>Deck size</source>
        <translation>Tamaño de la baraja</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>Mezclas</translation>
    </message>
    <message>
        <source>%1, beyond this chart</source>
        <translation>%1, fuera de este gráfico</translation>
    </message>
    <message>
        <source>This chart shows counts, and Hide Answer is on.</source>
        <translation>Este gráfico muestra cuentas, y la respuesta está oculta.</translation>
    </message>
    <message>
        <source>Each deck size is a point, as high as the shuffles that it takes. The points lie on rays from the corner. %1. %2. Marked: %3. %4</source>
        <translation>Cada tamaño de baraja es un punto, tan alto como las mezclas que tarda. Los puntos caen en rayos que salen de la esquina. %1. %2. Marcado: %3. %4</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <translation>Ficha: %1</translation>
    </message>
    <message>
        <source>Stage and History</source>
        <translation>Escenario e historial</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>Una carta</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>A crib sheet on as many pages as it needs, with each move and its check card.</source>
        <translation>Una hoja guía, en tantas páginas como haga falta, con cada maniobra y su carta guía.</translation>
    </message>
    <message>
        <source>Crib sheet</source>
        <translation>Hoja guía</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tamaños</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>A question with rows to fill in. Its answer key follows, unless Hide Answer is on.</source>
        <translation>Una pregunta con filas que rellenar. Le siguen las soluciones, salvo que la respuesta esté oculta.</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>«%1» ya existe. ¿Sustituirlo?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Sustituir</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Dibujando las páginas…</translation>
    </message>
    <message>
        <source>Print Preview</source>
        <translation>Vista previa de impresión</translation>
    </message>
    <message>
        <source>It was not printed.</source>
        <translation>No se imprimió.</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>Se envió a la impresora %1.</translation>
    </message>
    <message>
        <source>Follow a Card</source>
        <translation>Seguir una carta</translation>
    </message>
    <message>
        <source>The card is outlined in every picture, so that you can see where it goes. You can also click a card.</source>
        <translation>La carta se resalta en todas las imágenes, para que veas adónde va. También puedes hacer clic en una carta.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>&amp;Carta</translation>
    </message>
    <message>
        <source>Or &amp;position</source>
        <translation>&amp;O posición</translation>
    </message>
    <message>
        <source>Keep in My Decks</source>
        <translation>Guardar en Mis barajas</translation>
    </message>
    <message>
        <source>The order on the stage is listed under Cards, and is recognised whenever a routine reaches it.</source>
        <translation>El orden del escenario aparece en Cartas, y se reconoce cada vez que una rutina llega a él.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Mark Cards</source>
        <translation>Marcar cartas</translation>
    </message>
    <message>
        <source>Name the cards to keep an eye on. You can also Ctrl-click a card.</source>
        <translation>Nombra las cartas que quieras vigilar. También puedes hacer Ctrl+clic en una carta.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Cards to &amp;mark</source>
        <translation>Cartas que &amp;marcar</translation>
    </message>
    <message>
        <source>AS KH, aces, hearts</source>
        <translation>AS KH, aces, hearts</translation>
    </message>
    <message numerus="yes">
        <source>%1 card(s) will be marked.</source>
        <translation>
            <numerusform>Se marcará %1 carta.</numerusform>
            <numerusform>Se marcarán %1 cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move a Card to the Top</source>
        <translation>Llevar una carta arriba</translation>
    </message>
    <message>
        <source>Takes a card out of the starting order, and puts it on top.</source>
        <translation>Saca una carta del orden inicial y la pone arriba.</translation>
    </message>
    <message>
        <source>Move to Top</source>
        <translation>Llevar arriba</translation>
    </message>
    <message>
        <source>Change Cards</source>
        <translation>Cambiar las cartas</translation>
    </message>
    <message>
        <source>The cards are on the stage, but could not be kept in My decks.</source>
        <translation>Las cartas están en el escenario, pero no se pudieron guardar en Mis barajas.</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>Nueva baraja</translation>
    </message>
    <message>
        <source>Type or paste playing cards, numbers or names, top card first. The deck is kept, and is listed under Cards.</source>
        <translation>Escribe o pega naipes, números o nombres, empezando por la carta de arriba. La baraja se guarda y aparece en Cartas.</translation>
    </message>
    <message>
        <source>Use These Cards</source>
        <translation>Usar estas cartas</translation>
    </message>
    <message>
        <source>Open a List</source>
        <translation>Abrir una lista</translation>
    </message>
    <message>
        <source>Check how “%1” is read. The file itself does not change.</source>
        <translation>Comprueba cómo se lee «%1». El archivo no cambia.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Se exportó a %1.</translation>
    </message>
    <message>
        <source>“%1” was not written.</source>
        <translation>No se escribió «%1».</translation>
    </message>
    <message>
        <source>An animation that plays from the starting order, again and again.</source>
        <translation>Una animación que se repite desde el orden inicial.</translation>
    </message>
    <message>
        <source>A picture of the view as it is now.</source>
        <translation>Una imagen de la vista tal como está.</translation>
    </message>
    <message>
        <source>A picture of the view as it is now, sharp at any size.</source>
        <translation>Una imagen de la vista tal como está, nítida a cualquier tamaño.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Saves a picture, an animation, a crib sheet or a worksheet.</source>
        <translation>Guarda una imagen, una animación, una hoja guía o una ficha.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>%1 (as a PDF: %2)</source>
        <translation>%1 (en PDF: %2)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation>&amp;Ancho en píxeles</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>This routine plays only once. The Shuffle menu can make it repeat.</source>
        <translation>Esta rutina se hace una sola vez. El menú Mezcla puede hacer que se repita.</translation>
    </message>
    <message>
        <source>While Hide Answer is on, you can go only as far as you have played.</source>
        <translation>Con la respuesta oculta, solo puedes llegar hasta donde has reproducido.</translation>
    </message>
    <message>
        <source>Only %1 can be reached until more have been played.</source>
        <translation>Solo se puede llegar a %1 hasta que se reproduzcan más.</translation>
    </message>
    <message>
        <source>The order after %1 is the same as after %2.</source>
        <translation>El orden tras %1 es el mismo que tras %2.</translation>
    </message>
    <message>
        <source>Shows the deck after a given number of shuffles.</source>
        <translation>Muestra la baraja tras un número dado de mezclas.</translation>
    </message>
    <message>
        <source>Shows the deck after a given number of moves.</source>
        <translation>Muestra la baraja tras un número dado de maniobras.</translation>
    </message>
    <message>
        <source>Shows the deck after a given number of rounds of the routine.</source>
        <translation>Muestra la baraja tras un número dado de vueltas de la rutina.</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Ir a</translation>
    </message>
    <message>
        <source>My Decks</source>
        <translation>Mis barajas</translation>
    </message>
    <message>
        <source>Change a deck’s cards or its name, or delete it.</source>
        <translation>Cambia las cartas o el nombre de una baraja, o bórrala.</translation>
    </message>
    <message>
        <source>Save and Use</source>
        <translation>Guardar y usar</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baraja</translation>
    </message>
    <message>
        <source>De&amp;lete…</source>
        <translation>B&amp;orrar…</translation>
    </message>
    <message>
        <source>Give it a name to keep it in My decks</source>
        <translation>Ponle un nombre para guardarla en Mis barajas</translation>
    </message>
    <message>
        <source>Save or cancel your changes first.</source>
        <translation>Guarda o cancela antes tus cambios.</translation>
    </message>
    <message>
        <source>The list on the stage, which is not kept</source>
        <translation>La lista del escenario, que no está guardada</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2 card(s))</source>
        <translation>
            <numerusform>%1 (%2 carta)</numerusform>
            <numerusform>%1 (%2 cartas)</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck was not deleted.</source>
        <translation>No se borró la baraja.</translation>
    </message>
    <message>
        <source>Delete “%1” from My decks?</source>
        <translation>¿Borrar «%1» de Mis barajas?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>You will see the pages first. For a PDF, use File ▸ Export.</source>
        <translation>Antes verás las páginas. Para un PDF, usa Archivo ▸ Exportar.</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vista previa…</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Qué</translation>
    </message>
    <message>
        <source>Positions count from 1 at the top. You can type a card instead, such as KH.</source>
        <translation>Las posiciones se cuentan desde 1, arriba. También puedes escribir una carta, como KH.</translation>
    </message>
    <message>
        <source>Positions count from 1 at the top.</source>
        <translation>Las posiciones se cuentan desde 1, arriba.</translation>
    </message>
    <message>
        <source>The move was not added.</source>
        <translation>No se añadió la maniobra.</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Añadir paso</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Add to Routine</source>
        <translation>Añadir a la rutina</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Change Step</source>
        <translation>Cambiar el paso</translation>
    </message>
    <message>
        <source>&amp;Any Move, with More Choices…</source>
        <translation>&amp;Cualquier maniobra, con más opciones…</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Repartidor</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Only a deck of up to a million cards can be dealt.</source>
        <translation>Solo se puede repartir una baraja de hasta un millón de cartas.</translation>
    </message>
    <message>
        <source>The deck has too few cards for these hands.</source>
        <translation>La baraja tiene pocas cartas para estas manos.</translation>
    </message>
    <message>
        <source>Find a Route</source>
        <translation>Buscar una ruta</translation>
    </message>
    <message>
        <source>Looks for the fewest moves from the order on the stage to your goal.</source>
        <translation>Busca el menor número de maniobras desde el orden del escenario hasta tu meta.</translation>
    </message>
    <message>
        <source>Add These Steps</source>
        <translation>Añadir estos pasos</translation>
    </message>
    <message>
        <source>They will go in here, and the rest of your routine will follow.</source>
        <translation>Entrarán aquí, y después seguirá el resto de tu rutina.</translation>
    </message>
    <message>
        <source>The card is there already.</source>
        <translation>La carta ya está ahí.</translation>
    </message>
    <message>
        <source>%1 goes from position %2 to %3.</source>
        <translation>%1 va de la posición %2 a la %3.</translation>
    </message>
    <message>
        <source>Find a Route Back</source>
        <translation>Buscar una ruta de vuelta</translation>
    </message>
    <message>
        <source>A route back leads from the order in your hands to the order that you meant. It plays as a new, untitled document.</source>
        <translation>Una ruta de vuelta lleva del orden que tienes en las manos al que querías. Se reproduce como un documento nuevo, sin título.</translation>
    </message>
    <message>
        <source>Play the Route</source>
        <translation>Reproducir la ruta</translation>
    </message>
    <message>
        <source>So few cards are out of place that you can put them back by hand.</source>
        <translation>Hay tan pocas cartas fuera de lugar que puedes colocarlas a mano.</translation>
    </message>
    <message>
        <source>Equal shuffles in a row count as one step.</source>
        <translation>Varias mezclas iguales seguidas cuentan como un paso.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>The cards are there already.</source>
        <translation>Las cartas ya están ahí.</translation>
    </message>
    <message numerus="yes">
        <source>Looking at routes of %n step(s)…</source>
        <translation>
            <numerusform>Mirando rutas de %n paso…</numerusform>
            <numerusform>Mirando rutas de %n pasos…</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped. %1</source>
        <translation>Búsqueda detenida. %1</translation>
    </message>
    <message>
        <source>No route was found. %1</source>
        <translation>No se halló ninguna ruta. %1</translation>
    </message>
    <message>
        <source>Looking for a move that would help…</source>
        <translation>Buscando una maniobra que ayude…</translation>
    </message>
    <message>
        <source>No other move would give a route of so few steps.</source>
        <translation>Ninguna otra maniobra daría una ruta de tan pocos pasos.</translation>
    </message>
    <message>
        <source>Tick “%1”, and there is a route of %2.</source>
        <translation>Marca «%1», y hay una ruta de %2.</translation>
    </message>
    <message>
        <source>In any &amp;order</source>
        <translation>E&amp;n cualquier orden</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Meta</translation>
    </message>
    <message>
        <source>From the top, with ? for any card</source>
        <translation>Desde arriba, con ? para cualquier carta</translation>
    </message>
    <message>
        <source>One for each card, such as 1-3, 10</source>
        <translation>Una por carta, como 1-3, 10</translation>
    </message>
    <message>
        <source>One card to a position, by perfect shuffles</source>
        <translation>Una carta a una posición, con mezclas perfectas</translation>
    </message>
    <message>
        <source>Some cards to some positions</source>
        <translation>Unas cartas a unas posiciones</translation>
    </message>
    <message>
        <source>Some cards to the dealer’s hand</source>
        <translation>Unas cartas a la mano del repartidor</translation>
    </message>
    <message>
        <source>An order that I type</source>
        <translation>Un orden que yo escribo</translation>
    </message>
    <message>
        <source>O&amp;rder</source>
        <translation>&amp;Orden</translation>
    </message>
    <message>
        <source>&amp;Position</source>
        <translation>&amp;Posición</translation>
    </message>
    <message>
        <source>These &amp;cards</source>
        <translation>&amp;Estas cartas</translation>
    </message>
    <message>
        <source>&amp;Positions</source>
        <translation>Po&amp;siciones</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Jugadores</translation>
    </message>
    <message>
        <source>Cards &amp;each</source>
        <translation>Ca&amp;rtas por mano</translation>
    </message>
    <message>
        <source>What Went Wrong?</source>
        <translation>¿Qué salió mal?</translation>
    </message>
    <message>
        <source>Type the order in your hands, from the top and as far as you like, and Faro looks for your slip. Type ? for a card that you did not look at.</source>
        <translation>Escribe el orden que tienes en las manos, desde arriba y hasta donde quieras, y Faro buscará tu fallo. Escribe ? por cada carta que no miraste. Los palos van en inglés: S ♠, H ♥, D ♦, C ♣.</translation>
    </message>
    <message>
        <source>Play the Slip</source>
        <translation>Reproducir el fallo</translation>
    </message>
    <message>
        <source>&amp;Moves made</source>
        <translation>Maniobras &amp;hechas</translation>
    </message>
    <message>
        <source>Leave this empty, and Faro finds out</source>
        <translation>Déjalo vacío y Faro lo averigua</translation>
    </message>
    <message>
        <source>&amp;Explanations</source>
        <translation>&amp;Explicaciones</translation>
    </message>
    <message>
        <source>Find a &amp;Route Back…</source>
        <translation>Buscar ruta de &amp;vuelta…</translation>
    </message>
    <message>
        <source>Type how many moves you made, to see which cards are out of place and to find a route back.</source>
        <translation>Escribe cuántas maniobras hiciste, para ver qué cartas están fuera de lugar y buscar una ruta de vuelta.</translation>
    </message>
    <message>
        <source>A route back needs the whole order.</source>
        <translation>Una ruta de vuelta necesita el orden entero.</translation>
    </message>
    <message>
        <source>Change it to match your deck.</source>
        <translation>Cámbialo para que coincida con tu baraja.</translation>
    </message>
    <message>
        <source>Find the Set-up</source>
        <translation>Buscar la preparación</translation>
    </message>
    <message>
        <source>Finds the order to start from, if you perform “%1” once. For other moves, first choose Magic ▸ Steps. Type the order that it should end in, top card first, or the name of a stack. Type ? for a card that does not matter; one ? at the end covers all the rest.</source>
        <translation>Halla el orden con el que empezar, si haces «%1» una vez. Para otras maniobras, elige antes Magia ▸ Pasos. Escribe el orden final, desde la carta de arriba, o el nombre de una ordenación. Escribe ? por cada carta que no importe; un ? al final vale por todas las demás. Los palos van en inglés: S ♠, H ♥, D ♦, C ♣.</translation>
    </message>
    <message>
        <source>Start from This Set-up</source>
        <translation>Empezar con esta preparación</translation>
    </message>
    <message>
        <source>The deck on the stage is dealt from the top, one card at a time.</source>
        <translation>La baraja del escenario se reparte desde arriba, carta a carta.</translation>
    </message>
    <message>
        <source>Add the Deal as a Step</source>
        <translation>Añadir el reparto como paso</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Cards each</source>
        <translation>&amp;Cartas por mano</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Add the Deal</source>
        <translation>Añadir el reparto</translation>
    </message>
    <message>
        <source>Read a Table</source>
        <translation>Leer una tabla</translation>
    </message>
    <message>
        <source>Say how this table is to be read.</source>
        <translation>Indica cómo debe leerse esta tabla.</translation>
    </message>
    <message>
        <source>Add Rows</source>
        <translation>Añadir filas</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be added.</source>
        <translation>
            <numerusform>Se añadirá %n fila.</numerusform>
            <numerusform>Se añadirán %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Pantalla en negro</translation>
    </message>
    <message>
        <source>Move a Card</source>
        <translation>Mover una carta</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>&amp;To position</source>
        <translation>&amp;A la posición</translation>
    </message>
    <message>
        <source>&amp;Cut to This Card</source>
        <translation>&amp;Cortar por esta carta</translation>
    </message>
    <message>
        <source>Cut It to the &amp;Bottom</source>
        <translation>Co&amp;rtar y dejarla abajo</translation>
    </message>
    <message>
        <source>Mo&amp;ve It To…</source>
        <translation>M&amp;overla a…</translation>
    </message>
    <message>
        <source>Find a &amp;Route for It…</source>
        <translation>&amp;Buscarle una ruta…</translation>
    </message>
    <message>
        <source>&amp;Follow It</source>
        <translation>&amp;Seguirla</translation>
    </message>
    <message>
        <source>Un&amp;mark It</source>
        <translation>&amp;Desmarcarla</translation>
    </message>
    <message>
        <source>&amp;Mark It</source>
        <translation>&amp;Marcarla</translation>
    </message>
    <message>
        <source>The card was not marked.</source>
        <translation>No se marcó la carta.</translation>
    </message>
    <message>
        <source>Mnemonica from a European Deck</source>
        <translation>Mnemónica desde una baraja europea</translation>
    </message>
    <message>
        <source>Click Shuffle: these four steps turn a new deck into Mnemonica.</source>
        <translation>Pulsa Mezclar: estos cuatro pasos convierten una baraja nueva en Mnemónica.</translation>
    </message>
    <message>
        <source>Mnemonica from a US Deck</source>
        <translation>Mnemónica desde una baraja de EE. UU.</translation>
    </message>
    <message>
        <source>Click Shuffle: six steps give the European order, and four more give Mnemonica.</source>
        <translation>Pulsa Mezclar: seis pasos dan el orden europeo, y cuatro más dan Mnemónica.</translation>
    </message>
    <message>
        <source>Check Cards of Eight Out-shuffles</source>
        <translation>Cartas guía de ocho mezclas exteriores</translation>
    </message>
    <message>
        <source>Click Next: before each shuffle, the stage names the card that shows that you cut exactly in half.</source>
        <translation>Pulsa Siguiente: antes de cada mezcla, el escenario nombra la carta que prueba que cortaste justo por la mitad.</translation>
    </message>
    <message>
        <source>Four Aces to the Dealer of Four</source>
        <translation>Cuatro ases al repartidor, con cuatro jugadores</translation>
    </message>
    <message>
        <source>The aces started on top. Click Previous to see how they reached the dealer.</source>
        <translation>Los ases empezaron arriba. Pulsa Anterior para ver cómo llegaron al repartidor.</translation>
    </message>
    <message>
        <source>A Royal Flush from Aronson, for Five</source>
        <translation>Escalera real desde Aronson, entre cinco</translation>
    </message>
    <message>
        <source>One cut gives the dealer a royal flush. Click Previous to see it undone.</source>
        <translation>Un corte da al repartidor una escalera real. Pulsa Anterior para deshacerlo.</translation>
    </message>
    <message>
        <source>Elmsley: the Top Card to Tenth</source>
        <translation>Elmsley: la primera carta al décimo lugar</translation>
    </message>
    <message>
        <source>Click Shuffle and watch the ace. It needs nine cards above it, and nine is 1001 in binary: in, out, out, in.</source>
        <translation>Pulsa Mezclar y mira el as. Necesita nueve cartas encima, y nueve es 1001 en binario: interior, exterior, exterior, interior.</translation>
    </message>
    <message>
        <source>Gilbreath’s Principle</source>
        <translation>El principio de Gilbreath</translation>
    </message>
    <message>
        <source>Red and black alternate. Click Shuffle, and look at the pairs from the top: each still has one of each, with any seed.</source>
        <translation>Rojas y negras se alternan. Pulsa Mezclar y mira los pares desde arriba: cada uno sigue teniendo una de cada, con cualquier semilla.</translation>
    </message>
    <message>
        <source>A Route from a New Deck to Mnemonica</source>
        <translation>Una ruta de la baraja nueva a Mnemónica</translation>
    </message>
    <message>
        <source>Click Search, and Faro finds the steps for itself.</source>
        <translation>Pulsa Buscar, y Faro halla los pasos por sí mismo.</translation>
    </message>
    <message>
        <source>Eight Faros That Went Wrong</source>
        <translation>Ocho faros que salieron mal</translation>
    </message>
    <message>
        <source>Eight out-shuffles should have restored this deck.</source>
        <translation>Ocho mezclas exteriores deberían haber restaurado esta baraja.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Principio</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Type a deck size</source>
        <translation>Escribir un tamaño</translation>
    </message>
    <message>
        <source>Type a routine</source>
        <translation>Escribir una rutina</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>Otra semilla</translation>
    </message>
    <message>
        <source>Place a card</source>
        <translation>Colocar una carta</translation>
    </message>
    <message>
        <source>Copy the count</source>
        <translation>Copiar la cuenta</translation>
    </message>
    <message>
        <source>Leave a lesson</source>
        <translation>Salir de una lección</translation>
    </message>
    <message>
        <source>Present, in a lesson</source>
        <translation>Presentar una lección</translation>
    </message>
    <message>
        <source>Make the stage larger</source>
        <translation>Agrandar el escenario</translation>
    </message>
    <message>
        <source>Make the tabs larger</source>
        <translation>Agrandar las pestañas</translation>
    </message>
    <message>
        <source>Make This Order the Start</source>
        <translation>Empezar desde este orden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy This Order</source>
        <translation>&amp;Copiar este orden</translation>
    </message>
    <message>
        <source>&amp;Paste Cards…</source>
        <translation>&amp;Pegar cartas…</translation>
    </message>
    <message>
        <source>&amp;Make This Order the Start</source>
        <translation>&amp;Empezar desde este orden</translation>
    </message>
    <message>
        <source>Ne&amp;w Deck…</source>
        <translation>&amp;Nueva baraja…</translation>
    </message>
    <message>
        <source>&amp;Keep This Order in My Decks…</source>
        <translation>&amp;Guardar este orden en Mis barajas…</translation>
    </message>
    <message>
        <source>My &amp;Decks…</source>
        <translation>&amp;Mis barajas…</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+4</source>
        <translation>Ctrl+1 a Ctrl+4</translation>
    </message>
    <message>
        <source>Show a tab</source>
        <translation>Mostrar una pestaña</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Click, or arrows</source>
        <translation>Clic o flechas</translation>
    </message>
    <message>
        <source>Follow a card</source>
        <translation>Seguir una carta</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>Dejar de seguirla</translation>
    </message>
    <message>
        <source>Ctrl-click, or M</source>
        <translation>Ctrl+clic o M</translation>
    </message>
    <message>
        <source>Mark a card</source>
        <translation>Marcar una carta</translation>
    </message>
    <message>
        <source>Right-click, or Menu</source>
        <translation>Clic derecho o Menú</translation>
    </message>
    <message>
        <source>Cut to a card, or move it</source>
        <translation>Cortar o mover</translation>
    </message>
    <message>
        <source>Drag, with Steps open</source>
        <translation>Arrastrar, con Pasos</translation>
    </message>
    <message>
        <source>Move a card</source>
        <translation>Mover una carta</translation>
    </message>
    <message>
        <source>Wheel, or + and −</source>
        <translation>Rueda, o + y −</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+rueda</translation>
    </message>
    <message>
        <source>Zoom in History</source>
        <translation>Ampliar el historial</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Tamaño normal</translation>
    </message>
    <message>
        <source>Drag, or Shift+arrows</source>
        <translation>Arrastrar o Mayús+flechas</translation>
    </message>
    <message>
        <source>Pan, when zoomed</source>
        <translation>Desplazar, si se amplió</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Arriba y Abajo</translation>
    </message>
    <message>
        <source>Choose a row of History</source>
        <translation>Elegir fila del historial</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Show the controls, in Present</source>
        <translation>Controles, al presentar</translation>
    </message>
    <message>
        <source>B, or a full stop</source>
        <translation>B o punto</translation>
    </message>
    <message>
        <source>Blank the screen, in Present</source>
        <translation>En negro, al presentar</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Ratón y teclas</translation>
    </message>
    <message>
        <source>The menus show their own keys.</source>
        <translation>Los menús muestran sus propias teclas.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier parte</translation>
    </message>
    <message>
        <source>In a picture</source>
        <translation>En una imagen</translation>
    </message>
    <message>
        <source>About Faro</source>
        <translation>Acerca de Faro</translation>
    </message>
    <message>
        <source>Faro %1, under the MIT licence</source>
        <translation>Faro %1, con licencia MIT</translation>
    </message>
    <message>
        <source>Faro’s icon: cards in two colours, woven together</source>
        <translation>El icono de Faro: cartas de dos colores, entrelazadas</translation>
    </message>
    <message>
        <source>Faro shows how shuffles work. A perfect shuffle cuts a deck in half and interleaves it; repeated, it brings every card home.</source>
        <translation>Faro muestra cómo funcionan las mezclas. Una mezcla perfecta corta la baraja por la mitad y la entrelaza; repetida, devuelve cada carta a su sitio.</translation>
    </message>
    <message>
        <source>Faro is written in English. Its Spanish is model-translated.</source>
        <translation>Faro está escrito en inglés. Su español lo ha traducido un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Ratón y teclas</translation>
    </message>
    <message>
        <source>&amp;About Faro</source>
        <translation>&amp;Acerca de Faro</translation>
    </message>
    <message>
        <source>The page was not added.</source>
        <translation>No se añadió la página.</translation>
    </message>
    <message>
        <source>Write your own lesson</source>
        <translation>Escribe tu propia lección</translation>
    </message>
    <message>
        <source>&amp;Add as a Page</source>
        <translation>&amp;Añadir como página</translation>
    </message>
    <message>
        <source>Edit a &amp;Copy</source>
        <translation>&amp;Editar una copia</translation>
    </message>
    <message>
        <source>&amp;Edit the Pages</source>
        <translation>Editar las &amp;páginas</translation>
    </message>
    <message>
        <source>Print a &amp;Worksheet…</source>
        <translation>&amp;Imprimir una ficha…</translation>
    </message>
    <message>
        <source>Stack &amp;Numbers</source>
        <translation>&amp;Números de la ordenación</translation>
    </message>
    <message>
        <source>Each card has its number in %1 at its foot.</source>
        <translation>Cada carta lleva al pie su número en %1.</translation>
    </message>
    <message>
        <source>Choose a stack under Cards, and each card will show its number.</source>
        <translation>Elige una ordenación en Cartas, y cada carta mostrará su número.</translation>
    </message>
    <message>
        <source>Move a Card to the &amp;Top…</source>
        <translation>&amp;Llevar una carta arriba…</translation>
    </message>
    <message>
        <source>&amp;Deal…</source>
        <translation>&amp;Repartir…</translation>
    </message>
    <message>
        <source>Find a &amp;Route…</source>
        <translation>&amp;Buscar una ruta…</translation>
    </message>
    <message>
        <source>Find the Set-&amp;up…</source>
        <translation>B&amp;uscar la preparación…</translation>
    </message>
    <message>
        <source>&amp;What Went Wrong?</source>
        <translation>¿Qué &amp;salió mal?</translation>
    </message>
    <message>
        <source>Mar&amp;k Cards…</source>
        <translation>&amp;Marcar cartas…</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>&amp;Quitar las marcas</translation>
    </message>
    <message>
        <source>&amp;Print a Crib Sheet…</source>
        <translation>&amp;Imprimir una hoja guía…</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Ejemplos</translation>
    </message>
    <message>
        <source>Set the Seed</source>
        <translation>Fijar la semilla</translation>
    </message>
    <message>
        <source>A seed is any whole number. With the same seed, a random shuffle always gives the same order.</source>
        <translation>Una semilla es cualquier número entero. Con la misma semilla, una mezcla al azar da siempre el mismo orden.</translation>
    </message>
    <message>
        <source>Use This Seed</source>
        <translation>Usar esta semilla</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Si&amp;guiente</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Sh&amp;uffle</source>
        <translation>&amp;Mezclar</translation>
    </message>
    <message>
        <source>&amp;Go To…</source>
        <translation>&amp;Ir a…</translation>
    </message>
    <message>
        <source>Repeat Until &amp;Home</source>
        <translation>Repetir &amp;hasta volver</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>&amp;Repetir</translation>
    </message>
    <message>
        <source>Set the &amp;Seed…</source>
        <translation>&amp;Fijar la semilla…</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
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
        <source>Dark-to-Light &amp;Colours</source>
        <translation>Co&amp;lores de oscuro a claro</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>&amp;Reducir el movimiento</translation>
    </message>
    <message>
        <source>Word on the Edge</source>
        <translation>Palabra del canto</translation>
    </message>
    <message>
        <source>A deck of about 100 cards or more is seen from its side, with a word written across its edge. It may have up to %1 characters. Leave the field empty for none.</source>
        <translation>Una baraja de unas 100 cartas o más se ve de lado, con una palabra escrita en el canto. Puede tener hasta %1 caracteres. Deja el campo vacío para no poner ninguna.</translation>
    </message>
    <message>
        <source>Write It</source>
        <translation>Escribirla</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>&amp;Palabra</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Reset &amp;Zoom</source>
        <translation>&amp;Tamaño normal</translation>
    </message>
    <message>
        <source>The upper deck is pinned. Choose another size or shuffle for the lower one.</source>
        <translation>La baraja de arriba queda fijada. Elige otro tamaño u otra mezcla para la de abajo.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Hide &amp;Answer</source>
        <translation>&amp;Ocultar la respuesta</translation>
    </message>
    <message>
        <source>&amp;Follow a Card…</source>
        <translation>&amp;Seguir una carta…</translation>
    </message>
    <message>
        <source>&amp;Stop Following</source>
        <translation>&amp;Dejar de seguirla</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Number fro&amp;m 0</source>
        <translation>&amp;Numerar desde 0</translation>
    </message>
    <message>
        <source>&amp;Turtle and Hare</source>
        <translation>&amp;Tortuga y liebre</translation>
    </message>
    <message>
        <source>Word on the &amp;Edge…</source>
        <translation>Pa&amp;labra del canto…</translation>
    </message>
    <message>
        <source>A&amp;ppearance</source>
        <translation>&amp;Aspecto</translation>
    </message>
    <message>
        <source>&amp;Open It</source>
        <translation>&amp;Abrirlo</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>&amp;Preguntar otro día</translation>
    </message>
    <message>
        <source>A second window of Faro left a document.</source>
        <translation>Una segunda ventana de Faro dejó un documento.</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 card(s), and the routine “%2”.</source>
        <translation>
            <numerusform>Tiene %1 carta, y la rutina «%2».</numerusform>
            <numerusform>Tiene %1 cartas, y la rutina «%2».</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows of My table could not be kept. %1</source>
        <translation>No se pudieron guardar las filas de Mi tabla. %1</translation>
    </message>
    <message>
        <source>Only the first window of Faro keeps the rows of My table. Save as CSV keeps these.</source>
        <translation>Solo la primera ventana de Faro conserva las filas de Mi tabla. El botón CSV guarda estas.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Salir de todos modos</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>If you quit now, some of your work will be lost.</source>
        <translation>Si sales ahora, se perderá parte de tu trabajo.</translation>
    </message>
    <message>
        <source>Its file is kept as %1.</source>
        <translation>Su archivo se conserva como %1.</translation>
    </message>
    <message>
        <source>Some earlier work could not be brought back.</source>
        <translation>No se pudo recuperar parte del trabajo anterior.</translation>
    </message>
    <message>
        <source>The routine that you typed cannot be read. %1</source>
        <translation>No se puede leer la rutina que escribiste. %1</translation>
    </message>
</context>
<context>
    <name>faro::ui::TransportBar</name>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>Avanzar por</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Principio</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Auto races through the middle, to finish within 30 seconds.</source>
        <translation>Auto corre por la parte central, para terminar en 30 segundos.</translation>
    </message>
    <message>
        <source>Step &amp;by</source>
        <translation>Ava&amp;nce</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>R&amp;itmo</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
</context>
<context>
    <name>faro::ui::WhyChoice</name>
    <message>
        <source>One card</source>
        <translation>Una carta</translation>
    </message>
    <message>
        <source>Count the cards above one card. It is for one deck, under an out- or in-shuffle.</source>
        <translation>Cuenta las cartas que hay sobre una. Sirve para una sola baraja, con mezcla exterior o interior.</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Put all the cards in the rings that they go round. It waits while the count is hidden.</source>
        <translation>Pone todas las cartas en los anillos que recorren. Espera mientras la cuenta esté oculta.</translation>
    </message>
</context>
</TS>
