<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Text</name>
    <message>
        <source>Summarise the features over every pair that met</source>
        <translation>Die Merkmale aller Paare zusammenfassen, die sich begegnet sind</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Pairs written</source>
        <translation>Geschriebene Paare</translation>
    </message>
    <message>
        <source>List pairs with their features, or inspect one</source>
        <translation>Paare mit ihren Merkmalen auflisten oder eines untersuchen</translation>
    </message>
    <message>
        <source>Only the pairs from this person</source>
        <translation>Nur die von dieser Person ausgehenden Paare</translation>
    </message>
    <message>
        <source>Only labelled pairs</source>
        <translation>Nur gelabelte Paare</translation>
    </message>
    <message>
        <source>Only the pairs with the highest score</source>
        <translation>Nur die Paare mit dem höchsten Score</translation>
    </message>
    <message>
        <source>What --top goes by: a feature, combined, significance, or uncertainty for pairs to label next (default: autocorrelation)</source>
        <translation>Wonach sich --top richtet: ein Merkmal, combined, significance oder uncertainty für die als Nächstes zu labelnden Paare (Standard: autocorrelation)</translation>
    </message>
    <message>
        <source>Inspect the one pair of --person and this person</source>
        <translation>Das Paar aus --person und dieser Person untersuchen</translation>
    </message>
    <message>
        <source>Show how AUC and the network change with bin width and maximum lag</source>
        <translation>Zeigen, wie sich AUC und Netzwerk mit Intervallbreite und maximalem Lag ändern</translation>
    </message>
    <message>
        <source>The score of the network (default: combined, or significance without labels)</source>
        <translation>Der Score des Netzwerks (Standard: combined, ohne Labels significance)</translation>
    </message>
    <message>
        <source>Infer the network of ties, measure it and export it</source>
        <translation>Das Beziehungsnetzwerk ableiten, auswerten und exportieren</translation>
    </message>
    <message>
        <source>A file from evaluate --save-model, in place of a score</source>
        <translation>Eine Datei aus evaluate --save-model, anstelle eines Scores</translation>
    </message>
    <message>
        <source>Give a number, or one of %1.</source>
        <translation>Geben Sie eine Zahl oder einen dieser Werte an: %1.</translation>
    </message>
    <message>
        <source>The lowest score of a tie, or %1 (default: best-f1, or significance without labels)</source>
        <translation>Der niedrigste Score einer Beziehung oder %1 (Standard: best-f1, ohne Labels significance)</translation>
    </message>
    <message>
        <source>Write the edges to this file</source>
        <translation>Die Kanten in diese Datei schreiben</translation>
    </message>
    <message>
        <source>Measure how well each feature, and all together, find the labelled friends</source>
        <translation>Messen, wie gut die Merkmale einzeln und zusammen die gelabelten Freunde finden</translation>
    </message>
    <message>
        <source>Save the combined model</source>
        <translation>Kombiniertes Modell speichern</translation>
    </message>
    <message>
        <source>Grow a classification tree, and compare sets of features</source>
        <translation>Einen Klassifikationsbaum erstellen und Merkmalssätze vergleichen</translation>
    </message>
    <message>
        <source>Measure each feature by the length of a respondent&apos;s history</source>
        <translation>Jedes Merkmal nach der Verlaufslänge der Befragten auswerten</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Shards to run</source>
        <translation>Ausstehende Shards</translation>
    </message>
    <message>
        <source>On a cluster, the network has to go to a file.</source>
        <translation>Auf einem Cluster muss das Netzwerk in eine Datei geschrieben werden.</translation>
    </message>
    <message>
        <source>Jobs that share the work (default: 4)</source>
        <translation>Jobs, die sich die Arbeit teilen (Standard: 4)</translation>
    </message>
    <message>
        <source>A folder that all nodes share (default: beside the project)</source>
        <translation>Ein gemeinsamer Ordner aller Knoten (Standard: neben dem Projekt)</translation>
    </message>
    <message>
        <source>An option for every job, as in --sbatch=--mem=8G; may be repeated</source>
        <translation>Eine Option für jeden Job, etwa --sbatch=--mem=8G; mehrfach möglich</translation>
    </message>
    <message>
        <source>Only plan the run, for another scheduler</source>
        <translation>Den Lauf nur planen, für einen anderen Scheduler</translation>
    </message>
    <message>
        <source>The run&apos;s folder</source>
        <translation>Der Ordner des Laufs</translation>
    </message>
    <message>
        <source>Do one shard&apos;s part of the current round</source>
        <translation>Den Anteil eines Shards an der aktuellen Runde berechnen</translation>
    </message>
    <message>
        <source>The shard, from 1</source>
        <translation>Der Shard, ab 1 gezählt</translation>
    </message>
    <message>
        <source>The pass %1 still needs the shards %2.</source>
        <translation>Dem Durchlauf %1 fehlen noch die Shards %2.</translation>
    </message>
    <message>
        <source>Put the shards&apos; files together, and finish the work</source>
        <translation>Die Dateien der Shards zusammenführen und die Arbeit abschließen</translation>
    </message>
    <message>
        <source>If another pass follows this one, submit it to Slurm</source>
        <translation>Einen weiteren Durchlauf, falls einer folgt, an Slurm übergeben</translation>
    </message>
    <message>
        <source>Share work out among the nodes of a cluster</source>
        <translation>Arbeit auf die Knoten eines Clusters verteilen</translation>
    </message>
    <message>
        <source>Submit the inference of a network, or its missing shards, to Slurm</source>
        <translation>Die Ableitung eines Netzwerks oder ihre fehlenden Shards an Slurm übergeben</translation>
    </message>
    <message>
        <source>Submit the extraction of features, or its missing shards, to Slurm</source>
        <translation>Die Merkmalsextraktion oder ihre fehlenden Shards an Slurm übergeben</translation>
    </message>
    <message>
        <source>Tiescope finds hidden friendships in logs, and predicts how close two people felt.</source>
        <translation>Tiescope findet verborgene Freundschaften in Logs und sagt vorher, wie nah sich zwei Menschen gefühlt haben.</translation>
    </message>
    <message>
        <source>Options of every command</source>
        <translation>Optionen aller Befehle</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Ein einzelnes JSON-Objekt ausgeben</translation>
    </message>
    <message>
        <source>Threads to use (default: all)</source>
        <translation>Anzahl der Threads (Standard: alle)</translation>
    </message>
    <message>
        <source>Memory limit, such as 8G (default: half of the machine&apos;s)</source>
        <translation>Speichergrenze, etwa 8G (Standard: der halbe Arbeitsspeicher)</translation>
    </message>
    <message>
        <source>Seed of all random choices (default: %1)</source>
        <translation>Seed aller Zufallsentscheidungen (Standard: %1)</translation>
    </message>
    <message>
        <source>Write the figures into this folder</source>
        <translation>Die Abbildungen in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>Format of the figures (default: pdf)</source>
        <translation>Format der Abbildungen (Standard: pdf)</translation>
    </message>
    <message>
        <source>The formats are %1.</source>
        <translation>Die Formate sind %1.</translation>
    </message>
    <message>
        <source>Replace ids with the project&apos;s keyed pseudonyms</source>
        <translation>IDs durch die schlüsselbasierten Pseudonyme des Projekts ersetzen</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>The project file, NAME.tiescope</source>
        <translation>Die Projektdatei, NAME.tiescope</translation>
    </message>
    <message>
        <source>Feature names, or the sets all, paper, temporal and cooperative (default: all; paper for tree and history)</source>
        <translation>Merkmalsnamen oder die Sätze all, paper, temporal und cooperative (Standard: all; paper bei tree und history)</translation>
    </message>
    <message>
        <source>Encoding of the text, such as windows-1252 (default: UTF-8)</source>
        <translation>Kodierung des Textes, etwa windows-1252 (Standard: UTF-8)</translation>
    </message>
    <message>
        <source>A further value that means nobody, such as -1; may be repeated</source>
        <translation>Ein weiterer Wert, der für niemanden steht, etwa -1; mehrfach möglich</translation>
    </message>
    <message>
        <source>Leave out and count the rows that cannot be read</source>
        <translation>Unlesbare Zeilen auslassen und zählen</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>Geben Sie einen dieser Werte an: %1.</translation>
    </message>
    <message>
        <source>Unit of times that are numbers</source>
        <translation>Einheit numerischer Zeitangaben</translation>
    </message>
    <message>
        <source>The units are s, ms, us, ns, min, h and d.</source>
        <translation>Die Einheiten sind s, ms, us, ns, min, h und d.</translation>
    </message>
    <message>
        <source>Order of dates: dmy, mdy, ymd or a pattern such as %d/%m/%Y; or excel</source>
        <translation>Reihenfolge im Datum: dmy, mdy, ymd oder ein Muster wie %d/%m/%Y; oder excel</translation>
    </message>
    <message>
        <source>Give dmy, mdy, ymd, excel, or a pattern with a day and a month.</source>
        <translation>Geben Sie dmy, mdy, ymd, excel oder ein Muster mit Tag und Monat an.</translation>
    </message>
    <message>
        <source>Add logs to a project, creating it if need be</source>
        <translation>Logs zu einem Projekt hinzufügen und es bei Bedarf anlegen</translation>
    </message>
    <message>
        <source>Delimited text, plain or packed with gzip or zstd; - is standard input</source>
        <translation>Text mit Trennzeichen, ungepackt oder mit gzip oder zstd gepackt; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>Columns, by header, by number from 1, or none</source>
        <translation>Spalten, per Überschrift, per Nummer ab 1 oder none</translation>
    </message>
    <message>
        <source>Make one person of ids that differ only in letter case</source>
        <translation>IDs, die sich nur in der Groß-/Kleinschreibung unterscheiden, als eine Person behandeln</translation>
    </message>
    <message>
        <source>Show or change how time is cut up</source>
        <translation>Die Einteilung der Zeit anzeigen oder ändern</translation>
    </message>
    <message>
        <source>Width of a time bin (at first 10m)</source>
        <translation>Breite eines Zeitintervalls (anfangs 10m)</translation>
    </message>
    <message>
        <source>Longest lag of the autocorrelation (at first 7d)</source>
        <translation>Längster Lag der Autokorrelation (anfangs 7d)</translation>
    </message>
    <message>
        <source>Zone of days and weekdays (at first UTC)</source>
        <translation>Zeitzone für Tage und Wochentage (anfangs UTC)</translation>
    </message>
    <message>
        <source>Make one person of ids that differ only in letter case, for good</source>
        <translation>IDs, die sich nur in der Groß-/Kleinschreibung unterscheiden, endgültig zu einer Person zusammenführen</translation>
    </message>
    <message>
        <source>Show a project&apos;s totals and the rows left out</source>
        <translation>Die Kennzahlen eines Projekts und die ausgelassenen Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Write the rows that imports left out, and why, as CSV</source>
        <translation>Die beim Import ausgelassenen Zeilen samt Grund als CSV schreiben</translation>
    </message>
    <message>
        <source>Write to this file</source>
        <translation>In diese Datei schreiben</translation>
    </message>
    <message>
        <source>Create a project with the simulated sample and its survey</source>
        <translation>Ein Projekt mit dem simulierten Beispiel und seiner Befragung anlegen</translation>
    </message>
    <message>
        <source>Write a made-up match log with a friendship survey</source>
        <translation>Ein fiktives Log von Spielen samt Freundschaftsbefragung schreiben</translation>
    </message>
    <message>
        <source>Games, of 8 rows each</source>
        <translation>Spiele zu je 8 Zeilen</translation>
    </message>
    <message>
        <source>The log; - is standard output</source>
        <translation>Das Log; - ist die Standardausgabe</translation>
    </message>
    <message>
        <source>Also write a survey of some players</source>
        <translation>Auch eine Befragung einiger Spieler schreiben</translation>
    </message>
    <message>
        <source>Also write every true friendship, once</source>
        <translation>Auch jede wahre Freundschaft schreiben, je einmal</translation>
    </message>
    <message>
        <source>Players (default: one for every 12 games)</source>
        <translation>Spieler (Standard: einer je 12 Spiele)</translation>
    </message>
    <message>
        <source>Days (default: one for every 2,000 games, from 14 to 305)</source>
        <translation>Tage (Standard: einer je 2.000 Spiele, von 14 bis 305)</translation>
    </message>
    <message>
        <source>Players in the survey (default: a tenth, at most 847)</source>
        <translation>Spieler in der Befragung (Standard: ein Zehntel, höchstens 847)</translation>
    </message>
    <message>
        <source>Mean number of friends; 0 for none (default: 4)</source>
        <translation>Mittlere Zahl der Freunde; 0 für keine (Standard: 4)</translation>
    </message>
    <message>
        <source>Replace the project&apos;s study, creating the project if need be</source>
        <translation>Die Studie des Projekts ersetzen und das Projekt bei Bedarf anlegen</translation>
    </message>
    <message>
        <source>The table lists recordings. “dyads extract” turns them into features.</source>
        <translation>Die Tabelle nennt Aufnahmen. „dyads extract“ gewinnt daraus Merkmale.</translation>
    </message>
    <message>
        <source>A row for each person in each dyad</source>
        <translation>Eine Zeile je Person und Dyade</translation>
    </message>
    <message>
        <source>The id of the dyad</source>
        <translation>Die ID der Dyade</translation>
    </message>
    <message>
        <source>The id of the person</source>
        <translation>Die ID der Person</translation>
    </message>
    <message>
        <source>The id of the partner, which can stand in for the dyad</source>
        <translation>Die ID des Partners, die für die Dyade stehen kann</translation>
    </message>
    <message>
        <source>The reported affiliation</source>
        <translation>Die berichtete Verbundenheit</translation>
    </message>
    <message>
        <source>The file with the person&apos;s voice</source>
        <translation>Die Datei mit der Stimme der Person</translation>
    </message>
    <message>
        <source>Their channel in it</source>
        <translation>Ihr Kanal darin</translation>
    </message>
    <message>
        <source>The seconds by which their track starts late</source>
        <translation>Die Sekunden, um die ihre Spur später beginnt</translation>
    </message>
    <message>
        <source>The file with their words or timed turns</source>
        <translation>Die Datei mit ihren Worten oder Redebeiträgen samt Zeiten</translation>
    </message>
    <message>
        <source>Their name in it</source>
        <translation>Ihr Name darin</translation>
    </message>
    <message>
        <source>The file with their face</source>
        <translation>Die Datei mit ihrem Gesicht</translation>
    </message>
    <message>
        <source>Another tool&apos;s scores of their face</source>
        <translation>Scores ihres Gesichts aus einem anderen Programm</translation>
    </message>
    <message>
        <source>The frame rate of scores without times</source>
        <translation>Die Bildrate von Scores ohne Zeitangaben</translation>
    </message>
    <message>
        <source>The file with their play</source>
        <translation>Die Datei mit ihrem Spielverlauf</translation>
    </message>
    <message>
        <source>The items of a scale whose mean is the outcome</source>
        <translation>Die Items einer Skala, deren Mittelwert die Zielvariable ist</translation>
    </message>
    <message>
        <source>Items that count the other way</source>
        <translation>Invers gepolte Items</translation>
    </message>
    <message>
        <source>Further columns to use as features</source>
        <translation>Weitere Spalten, die als Merkmale dienen</translation>
    </message>
    <message>
        <source>Write each person&apos;s features as CSV</source>
        <translation>Die Merkmale jeder Person als CSV schreiben</translation>
    </message>
    <message>
        <source>Measure how well each set of features predicts affiliation</source>
        <translation>Messen, wie gut jeder Merkmalssatz die Verbundenheit vorhersagt</translation>
    </message>
    <message>
        <source>The paper&apos;s own protocol is optimistic (default: nested)</source>
        <translation>Das Protokoll des Artikels ist optimistisch (Standard: nested)</translation>
    </message>
    <message>
        <source>all, best, a category, other, partner or all+partner (default: each that has data)</source>
        <translation>all, best, eine Kategorie, other, partner oder all+partner (Standard: alle mit Daten)</translation>
    </message>
    <message>
        <source>Any of %1 (default: forest,svm)</source>
        <translation>Beliebige aus %1 (Standard: forest,svm)</translation>
    </message>
    <message>
        <source>Only this task (default: both)</source>
        <translation>Nur diese Aufgabe (Standard: beide)</translation>
    </message>
    <message>
        <source>Repeats of the cross-validation (default: 10, and fewer for a large study)</source>
        <translation>Wiederholungen der Kreuzvalidierung (Standard: 10, bei großen Studien weniger)</translation>
    </message>
    <message>
        <source>Train a model on all rated rows, and save it</source>
        <translation>Ein Modell auf allen bewerteten Zeilen trainieren und speichern</translation>
    </message>
    <message>
        <source>The model file</source>
        <translation>Die Modelldatei</translation>
    </message>
    <message>
        <source>The set of features (default: all)</source>
        <translation>Der Merkmalssatz (Standard: all)</translation>
    </message>
    <message>
        <source>One of %1 (default: forest)</source>
        <translation>Eines von %1 (Standard: forest)</translation>
    </message>
    <message>
        <source>The task (default: regress)</source>
        <translation>Die Aufgabe (Standard: regress)</translation>
    </message>
    <message>
        <source>Apply a saved model to every row of the study</source>
        <translation>Ein gespeichertes Modell auf jede Zeile der Studie anwenden</translation>
    </message>
    <message>
        <source>A file from dyads train</source>
        <translation>Eine Datei aus dyads train</translation>
    </message>
    <message>
        <source>Predict how close two people felt</source>
        <translation>Vorhersagen, wie nah sich zwei Menschen gefühlt haben</translation>
    </message>
    <message>
        <source>Replace the project&apos;s friendship labels</source>
        <translation>Die Freundschaftslabels des Projekts ersetzen</translation>
    </message>
    <message>
        <source>Who named whom as a friend</source>
        <translation>Wer wen als Freund genannt hat</translation>
    </message>
    <message>
        <source>A row for each pair, for each respondent, or a square matrix (default: as the file suggests)</source>
        <translation>Eine Zeile je Paar, eine je befragter Person oder eine quadratische Matrix (Standard: aus der Datei erkannt)</translation>
    </message>
    <message>
        <source>The respondent</source>
        <translation>Die befragte Person</translation>
    </message>
    <message>
        <source>The person named</source>
        <translation>Die genannte Person</translation>
    </message>
    <message>
        <source>Whether they are friends; with it, only the listed pairs are known</source>
        <translation>Ob sie befreundet sind; damit sind nur die aufgeführten Paare bekannt</translation>
    </message>
    <message>
        <source>Only the first person named the second</source>
        <translation>Nur die erste Person hat die zweite genannt</translation>
    </message>
    <message>
        <source>Each entry holds both ways</source>
        <translation>Jeder Eintrag gilt in beide Richtungen</translation>
    </message>
    <message>
        <source>Respondents could name anyone</source>
        <translation>Befragte konnten beliebige Personen nennen</translation>
    </message>
    <message>
        <source>Respondents could name only people in the file</source>
        <translation>Befragte konnten nur Personen aus der Datei nennen</translation>
    </message>
    <message>
        <source>Set one pair&apos;s label, over whatever the survey says</source>
        <translation>Das Label eines Paares setzen, mit Vorrang vor der Befragung</translation>
    </message>
    <message>
        <source>The id of the respondent</source>
        <translation>Die ID der befragten Person</translation>
    </message>
    <message>
        <source>The id of the other person</source>
        <translation>Die ID der anderen Person</translation>
    </message>
    <message>
        <source>friend, non-friend, unknown, or reset to go by the survey again</source>
        <translation>friend, non-friend, unknown oder reset, damit wieder die Befragung gilt</translation>
    </message>
    <message>
        <source>A row for each person: their id, then attributes</source>
        <translation>Eine Zeile je Person: ihre ID, dann die Attribute</translation>
    </message>
    <message>
        <source>The id (default: the column with the log&apos;s ids)</source>
        <translation>Die ID (Standard: die Spalte mit den IDs des Logs)</translation>
    </message>
    <message>
        <source>The columns to keep (default: all)</source>
        <translation>Die zu übernehmenden Spalten (Standard: alle)</translation>
    </message>
    <message>
        <source>There are no figures to write.</source>
        <translation>Es gibt keine Abbildungen zu schreiben.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>Name columns with --time, --person, --event, --other or --place; “none” leaves a role unused.</source>
        <translation>Geben Sie Spalten mit --time, --person, --event, --other oder --place an; „none“ lässt eine Rolle unbesetzt.</translation>
    </message>
    <message>
        <source>Name the file&apos;s encoding, as in --encoding windows-1252.</source>
        <translation>Geben Sie die Kodierung der Datei an, etwa mit --encoding windows-1252.</translation>
    </message>
    <message>
        <source>Correct the file, or leave such rows out with --skip-bad-rows.</source>
        <translation>Korrigieren Sie die Datei oder lassen Sie solche Zeilen mit --skip-bad-rows aus.</translation>
    </message>
    <message>
        <source>Labels are imported with: tiescope-cli labels PROJECT FILE</source>
        <translation>Labels importieren Sie mit: tiescope-cli labels PROJECT FILE</translation>
    </message>
    <message>
        <source>A log is imported with: tiescope-cli import PROJECT LOG</source>
        <translation>Ein Log importieren Sie mit: tiescope-cli import PROJECT LOG</translation>
    </message>
    <message>
        <source>A study is imported with: tiescope-cli dyads import PROJECT TABLE</source>
        <translation>Eine Studie importieren Sie mit: tiescope-cli dyads import PROJECT TABLE</translation>
    </message>
    <message>
        <source>Run “dyads extract” first.</source>
        <translation>Führen Sie zuerst „dyads extract“ aus.</translation>
    </message>
    <message>
        <source>Raise the limit with --memory.</source>
        <translation>Erhöhen Sie die Grenze mit --memory.</translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation>Geschriebene Zeilen</translation>
    </message>
    <message>
        <source>To ignore letter case in ids, run: tiescope-cli settings PROJECT --merge-case</source>
        <translation>Um die Groß-/Kleinschreibung in IDs zu ignorieren, führen Sie aus: tiescope-cli settings PROJECT --merge-case</translation>
    </message>
    <message>
        <source>Write all analyses and their methods as one web page</source>
        <translation>Alle Analysen samt Methoden als eine Webseite schreiben</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Run a read-only SQL query over log, pairs, people, labels, study and left_out</source>
        <translation>Eine nur lesende SQL-Abfrage über log, pairs, people, labels, study und left_out ausführen</translation>
    </message>
    <message>
        <source>One SELECT statement, in SQLite&apos;s dialect</source>
        <translation>Eine SELECT-Anweisung im Dialekt von SQLite</translation>
    </message>
    <message>
        <source>An .onnx file, a folder with one, or none (default: the downloaded model)</source>
        <translation>Eine .onnx-Datei, ein Ordner mit einer solchen oder none (Standard: das heruntergeladene Modell)</translation>
    </message>
    <message>
        <source>Compute features from the study&apos;s recordings, going on where an earlier run stopped</source>
        <translation>Merkmale aus den Aufnahmen der Studie berechnen; ein früherer Lauf wird fortgesetzt</translation>
    </message>
    <message>
        <source>Show what is detected in one audio or video file</source>
        <translation>Zeigen, was in einer Audio- oder Videodatei erkannt wird</translation>
    </message>
    <message>
        <source>In any format that FFmpeg reads</source>
        <translation>In jedem Format, das FFmpeg liest</translation>
    </message>
    <message>
        <source>Only this channel, from 1 (default: all together)</source>
        <translation>Nur dieser Kanal, ab 1 gezählt (Standard: alle zusammen)</translation>
    </message>
    <message>
        <source>Write one dyad&apos;s features over a sliding window as CSV</source>
        <translation>Die Merkmale einer Dyade in einem gleitenden Fenster als CSV schreiben</translation>
    </message>
    <message>
        <source>Seconds in the window (default: 60)</source>
        <translation>Fensterlänge in Sekunden (Standard: 60)</translation>
    </message>
    <message>
        <source>The feature to draw</source>
        <translation>Das zu zeichnende Merkmal</translation>
    </message>
    <message>
        <source>A file from dyads train, to predict along the conversation</source>
        <translation>Eine Datei aus dyads train, für Vorhersagen im Gesprächsverlauf</translation>
    </message>
    <message>
        <source>Download the FER+ expression model from Hugging Face</source>
        <translation>Das Mimikmodell FER+ von Hugging Face herunterladen</translation>
    </message>
    <message>
        <source>Write a made-up study, as DIR/study.csv and its recordings</source>
        <translation>Eine fiktive Studie schreiben, als DIR/study.csv samt Aufnahmen</translation>
    </message>
    <message>
        <source>Dyads</source>
        <translation>Dyaden</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>This study is simulated. It describes no real people.</source>
        <translation>Diese Studie ist simuliert. Sie beschreibt keine echten Personen.</translation>
    </message>
    <message>
        <source>The folder</source>
        <translation>Der Ordner</translation>
    </message>
    <message>
        <source>Dyads (default: the paper&apos;s 23)</source>
        <translation>Dyaden (Standard: 23 wie im Artikel)</translation>
    </message>
    <message>
        <source>The share of the outcome that is planted; 0 for pure noise (default: 0.6)</source>
        <translation>Der Anteil des eingebauten Effekts an der Zielvariable; 0 für reines Rauschen (Standard: 0.6)</translation>
    </message>
    <message>
        <source>Write the 75 features as independent noise, in place of recordings</source>
        <translation>Statt Aufnahmen die 75 Merkmale als unabhängiges Rauschen schreiben</translation>
    </message>
    <message>
        <source>Blinks are invalid if the face is missing from a greater share of frames (default: 10)</source>
        <translation>Lidschläge sind ungültig, wenn das Gesicht in einem größeren Anteil der Frames fehlt (Standard: 10)</translation>
    </message>
    <message>
        <source>Blinks are invalid unless the face is tracked this long on end (default: 300)</source>
        <translation>Lidschläge sind nur gültig, wenn das Gesicht so lange am Stück erfasst wird (Standard: 300)</translation>
    </message>
    <message>
        <source>Leave out all features but the paper&apos;s</source>
        <translation>Alle Merkmale außer denen des Artikels auslassen</translation>
    </message>
    <message>
        <source>A workbench for the study of social ties.</source>
        <translation>Eine Arbeitsumgebung zur Erforschung sozialer Beziehungen.</translation>
    </message>
    <message>
        <source>Open the simulated sample.</source>
        <translation>Das simulierte Beispiel öffnen.</translation>
    </message>
    <message>
        <source>A project to open, or a file to import.</source>
        <translation>Ein Projekt zum Öffnen oder eine Datei zum Importieren.</translation>
    </message>
    <message>
        <source>Finding the weekly rhythm</source>
        <translation>Wochenrhythmus wird ermittelt</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Weekly rhythm</source>
        <translation>Wochenrhythmus</translation>
    </message>
    <message>
        <source>Distinct people ever seen in each %1 of the week.</source>
        <translation>Verschiedene Personen, die je Wochenabschnitt von %1 jemals aktiv waren.</translation>
    </message>
    <message>
        <source>Day of the study&apos;s week</source>
        <translation>Tag der Studienwoche</translation>
    </message>
    <message>
        <source>Time of week (%1)</source>
        <translation>Zeit in der Woche (%1)</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>The share of people with at least so many events.</source>
        <translation>Der Anteil der Personen mit mindestens so vielen Ereignissen.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Share of people (CCDF)</source>
        <translation>Anteil Personen (CCDF)</translation>
    </message>
    <message>
        <source>The lasso only regresses, and naive Bayes only classifies.</source>
        <translation>Das Lasso dient nur zur Regression, Naive Bayes nur zur Klassifikation.</translation>
    </message>
    <message>
        <source>extreme</source>
        <translation>extrem</translation>
    </message>
    <message>
        <source>very strong</source>
        <translation>sehr stark</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>moderat</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>uneindeutig</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Of held-out predictions: R² for regression, where 0 is no better than the mean; macro F1 for classes, where 0.5 is a coin.</source>
        <translation>Der Vorhersagen auf Testdaten: R² bei Regression, wobei 0 nicht besser als der Mittelwert ist; Makro-F1 bei Klassen, wobei 0,5 einem Münzwurf entspricht.</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Over the repeats. It shows how much the choice of folds matters, not how much another study would differ.</source>
        <translation>Über die Wiederholungen. Sie zeigt, wie viel von der Wahl der Folds abhängt, nicht, wie stark eine andere Studie abweichen würde.</translation>
    </message>
    <message>
        <source>Bayes factor</source>
        <translation>Bayes-Faktor</translation>
    </message>
    <message>
        <source>Effect d</source>
        <translation>Effekt d</translation>
    </message>
    <message>
        <source>The median effect size, if there is an effect.</source>
        <translation>Der Median der Effektstärke, falls es einen Effekt gibt.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>not testable</source>
        <translation>nicht testbar</translation>
    </message>
    <message>
        <source>Features of the best set</source>
        <translation>Merkmale des besten Satzes</translation>
    </message>
    <message>
        <source>Chosen feature</source>
        <translation>Gewähltes Merkmal</translation>
    </message>
    <message>
        <source>Tau-b</source>
        <translation>Tau-b</translation>
    </message>
    <message>
        <source>Kendall&apos;s rank correlation with the outcome, which shows the direction of the relation.</source>
        <translation>Kendalls Rangkorrelation mit der Zielvariable; sie zeigt die Richtung des Zusammenhangs.</translation>
    </message>
    <message>
        <source>In folds</source>
        <translation>In Folds</translation>
    </message>
    <message>
        <source>The share of training folds that chose it too.</source>
        <translation>Der Anteil der Trainingsfolds, in denen es ebenfalls gewählt wurde.</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>%1 (published protocol: optimistic)</source>
        <translation>%1 (publiziertes Protokoll: optimistisch)</translation>
    </message>
    <message>
        <source>%1, held out</source>
        <translation>%1 auf Testdaten</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>The published protocol takes %L1 fits here. Its results are optimistic: it selects and tunes on the rows that it tests, and finds effects in pure noise.</source>
        <translation>Das publizierte Protokoll braucht hier %L1 Modellanpassungen. Seine Ergebnisse sind optimistisch: Es selektiert und optimiert auf den Zeilen, die es testet, und findet Effekte in reinem Rauschen.</translation>
    </message>
    <message>
        <source>With %1 dyads even a strong effect usually stays inconclusive, which does not mean that there is none.</source>
        <translation>Bei %1 Dyaden bleibt selbst ein starker Effekt meist uneindeutig; das heißt nicht, dass es keinen gibt.</translation>
    </message>
    <message>
        <source>People recur across dyads, and this protocol trains on some of those whom it tests.</source>
        <translation>Personen kommen in mehreren Dyaden vor, und dieses Protokoll trainiert auch auf einigen, die es testet.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forest</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naive Bayes</translation>
    </message>
    <message>
        <source>Rated dyads</source>
        <translation>Bewertete Dyaden</translation>
    </message>
    <message>
        <source>A rating is high from</source>
        <translation>Bewertung ist hoch ab</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>%1. Each row&apos;s held-out predictions, averaged over the repeats.</source>
        <translation>%1. Die Testvorhersagen jeder Zeile, gemittelt über die Wiederholungen.</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC-Kurve</translation>
    </message>
    <message>
        <source>Predicted against reported</source>
        <translation>Vorhergesagt und berichtet</translation>
    </message>
    <message>
        <source>Reported affiliation</source>
        <translation>Berichtete Verbundenheit</translation>
    </message>
    <message>
        <source>Predicted (%1)</source>
        <translation>Vorhersage (%1)</translation>
    </message>
    <message>
        <source>Perfect prediction</source>
        <translation>Perfekte Vorhersage</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Dyad</source>
        <translation>Dyade</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>A score from 0 to 1. Above one half, the model expects a rating of %1 or more.</source>
        <translation>Ein Score von 0 bis 1. Über 0,5 erwartet das Modell eine Bewertung von mindestens %1.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>A model file holds no ids, but ratings and feature values can be read from it. Share it as you would the data.</source>
        <translation>Eine Modelldatei enthält keine IDs, doch Bewertungen und Merkmalswerte lassen sich daraus ablesen. Geben Sie sie nur so weiter wie die Daten selbst.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>The study has no dyad %1.</source>
        <translation>Die Studie hat keine Dyade %1.</translation>
    </message>
    <message>
        <source>This dyad has no features with times.</source>
        <translation>Diese Dyade hat keine Merkmale mit Zeitangaben.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>In a window of %1 s around each moment.</source>
        <translation>In einem Fenster von %1 s um jeden Zeitpunkt.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>What the model would predict had the whole conversation gone like the %1 s around each moment. Nobody rated these moments, so it is exploratory.</source>
        <translation>Was das Modell vorhersagen würde, wäre das ganze Gespräch so verlaufen wie die %1 s um den jeweiligen Zeitpunkt. Niemand hat diese Momente bewertet, daher ist dies explorativ.</translation>
    </message>
    <message>
        <source>Predicted affiliation</source>
        <translation>Vorhergesagte Verbundenheit</translation>
    </message>
    <message>
        <source>An end of the 95% interval, from resampling respondents.</source>
        <translation>Eine Grenze des 95%-Konfidenzintervalls, aus dem Resampling der Befragten.</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Prädiktor</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95 % von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Against count</source>
        <translation>Ggü. Anzahl</translation>
    </message>
    <message>
        <source>The predictor&apos;s AUC minus that of pair frequency, the plain count of shared events.</source>
        <translation>Die AUC abzüglich derjenigen der Paarhäufigkeit, der bloßen Anzahl gemeinsamer Ereignisse.</translation>
    </message>
    <message>
        <source>Avg. precision</source>
        <translation>Mittl. Präzision</translation>
    </message>
    <message>
        <source>The area under the precision–recall curve, among unseen respondents. Guessing gives the share of friends.</source>
        <translation>Die Fläche unter der Präzision-Recall-Kurve bei ungesehenen Befragten. Raten ergibt den Anteil der Freunde.</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Koeffizient</translation>
    </message>
    <message>
        <source>The change in the log-odds of friendship for each unit of the feature, from all labelled pairs.</source>
        <translation>Die Änderung der Log-Odds einer Freundschaft je Einheit des Merkmals, aus allen gelabelten Paaren.</translation>
    </message>
    <message>
        <source>Std. error</source>
        <translation>Std.-Fehler</translation>
    </message>
    <message>
        <source>Of the coefficient. As in the paper, it takes pairs to be independent.</source>
        <translation>Des Koeffizienten. Wie im Artikel gelten die Paare dabei als unabhängig.</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>The coefficient divided by its standard error.</source>
        <translation>Der Koeffizient, geteilt durch seinen Standardfehler.</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>The chance of a Z this far from 0 if the feature had no effect.</source>
        <translation>Die Wahrscheinlichkeit, dass Z mindestens so weit von 0 entfernt liegt, wenn das Merkmal keinen Effekt hat.</translation>
    </message>
    <message>
        <source>Mean probability, held out</source>
        <translation>Mittl. Wahrscheinlichkeit (Test)</translation>
    </message>
    <message>
        <source>Share of friends there</source>
        <translation>Freundesanteil dort</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Aufteilungen</translation>
    </message>
    <message>
        <source>Evaluating predictors</source>
        <translation>Prädiktoren werden evaluiert</translation>
    </message>
    <message>
        <source>Labelled pairs</source>
        <translation>Gelabelte Paare</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Prädiktoren</translation>
    </message>
    <message>
        <source>%1 is the same for every labelled pair, so it has no coefficient.</source>
        <translation>%1 ist bei allen gelabelten Paaren gleich und hat daher keinen Koeffizienten.</translation>
    </message>
    <message>
        <source>%1 separates friends from non-friends perfectly, but for at most one shared value, so its coefficient is not finite.</source>
        <translation>%1 trennt Freunde und Nicht-Freunde perfekt, bis auf höchstens einen gemeinsamen Wert; der Koeffizient ist daher nicht endlich.</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Merkmale werden berechnet</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Directed pairs that met</source>
        <translation>Gerichtete Paare mit Begegnung</translation>
    </message>
    <message>
        <source>Nobody met anybody: no event has two people.</source>
        <translation>Niemand ist jemandem begegnet: Kein Ereignis hat zwei Personen.</translation>
    </message>
    <message>
        <source>There are too few respondents: a bin of history needs %1 respondents and %2 friends, and the labels have %L3 and %L4.</source>
        <translation>Es gibt zu wenige Befragte: Ein Intervall der Verlaufslänge braucht %1 Befragte und %2 Freunde, die Labels haben aber %L3 und %L4.</translation>
    </message>
    <message>
        <source>Lengths of history</source>
        <translation>Verlaufslängen</translation>
    </message>
    <message>
        <source>Scoring each length of history</source>
        <translation>Verlaufslängen werden ausgewertet</translation>
    </message>
    <message>
        <source>AUC by history</source>
        <translation>AUC nach Verlauf</translation>
    </message>
    <message>
        <source>Respondents</source>
        <translation>Befragte</translation>
    </message>
    <message>
        <source>AUC by length of history</source>
        <translation>AUC nach Verlaufslänge</translation>
    </message>
    <message>
        <source>Held-out AUC among respondents with about so many events. Bands are one standard error to either side.</source>
        <translation>AUC auf Testdaten bei Befragten mit etwa so vielen Ereignissen. Die Bänder zeigen ± einen Standardfehler.</translation>
    </message>
    <message>
        <source>Events of the respondent (median of each bin)</source>
        <translation>Ereignisse der Befragten (Median je Intervall)</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>The share of respondents with at least so many events.</source>
        <translation>Der Anteil der Befragten mit mindestens so vielen Ereignissen.</translation>
    </message>
    <message>
        <source>Share of respondents (CCDF)</source>
        <translation>Anteil Befragte (CCDF)</translation>
    </message>
    <message>
        <source>A log of %1, with times as %2.</source>
        <translation>Das Log enthält %1; die Zeitangaben sind %2.</translation>
    </message>
    <message>
        <source>Each row holds one respondent&apos;s nominations.</source>
        <translation>Jede Zeile enthält die Nennungen einer befragten Person.</translation>
    </message>
    <message>
        <source>A square matrix.</source>
        <translation>Eine quadratische Matrix.</translation>
    </message>
    <message>
        <source>Dyads: %1. Ratings: %2. Features: %3.</source>
        <translation>Dyaden: %1. Bewertungen: %2. Merkmale: %3.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Threshold, inclusive</source>
        <translation>Schwelle, inklusive</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>Abgeleitet</translation>
    </message>
    <message>
        <source>No pair met far more often than chance allows. A lower threshold shows who met most.</source>
        <translation>Kein Paar ist sich weit öfter begegnet, als der Zufall erklärt. Eine niedrigere Schwelle zeigt, wer sich am häufigsten begegnet ist.</translation>
    </message>
    <message>
        <source>The labels are not used, since the labelled pairs that met are not both friends and non-friends.</source>
        <translation>Die Labels werden nicht verwendet, da die gelabelten Paare mit Begegnung nicht sowohl Freunde als auch Nicht-Freunde umfassen.</translation>
    </message>
    <message>
        <source>F1, held out</source>
        <translation>F1 (Test)</translation>
    </message>
    <message>
        <source>Millions of pairs have the same score, and none a higher one. Choose another score.</source>
        <translation>Millionen Paare haben denselben Score und keines einen höheren. Wählen Sie einen anderen Score.</translation>
    </message>
    <message>
        <source>%1 has no tie within the range of the slider.</source>
        <translation>%1 hat im Bereich des Reglers keine Beziehung.</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Befragung</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Share (CCDF)</source>
        <translation>Anteil (CCDF)</translation>
    </message>
    <message>
        <source>Nobody has two ties, so clustering is undefined.</source>
        <translation>Niemand hat zwei Beziehungen, daher ist das Clustering nicht definiert.</translation>
    </message>
    <message>
        <source>Mean clustering</source>
        <translation>Mittl. Clustering</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Clustering</translation>
    </message>
    <message>
        <source>The share of a person&apos;s pairs of neighbours that are tied, among people with two ties or more.</source>
        <translation>Der Anteil verbundener Paare unter den Nachbarn einer Person, bei Personen mit mindestens zwei Beziehungen.</translation>
    </message>
    <message>
        <source>Clustering coefficient</source>
        <translation>Clusterkoeffizient</translation>
    </message>
    <message>
        <source>Share of people</source>
        <translation>Anteil Personen</translation>
    </message>
    <message>
        <source>Clustering by degree</source>
        <translation>Clustering nach Grad</translation>
    </message>
    <message>
        <source>The mean clustering coefficient of the people with each degree.</source>
        <translation>Der mittlere Clusterkoeffizient der Personen mit dem jeweiligen Grad.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>How many connected components have each size.</source>
        <translation>Wie viele Zusammenhangskomponenten es von jeder Größe gibt.</translation>
    </message>
    <message>
        <source>People in the component</source>
        <translation>Personen in der Komponente</translation>
    </message>
    <message>
        <source>No pair reaches this threshold, so the network has no edges. Choose a lower one.</source>
        <translation>Kein Paar erreicht diese Schwelle, daher hat das Netzwerk keine Kanten. Wählen Sie eine niedrigere.</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>The share of people with at least so many ties, among those with any.</source>
        <translation>Der Anteil der Personen mit mindestens so vielen Beziehungen, unter allen mit einer Beziehung.</translation>
    </message>
    <message>
        <source>Inferred network</source>
        <translation>Abgeleitetes Netzwerk</translation>
    </message>
    <message>
        <source>Nodes: people with at least one tie.</source>
        <translation>Knoten: Personen mit mindestens einer Beziehung.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Edges: pairs whose score in either direction is at or above the threshold.</source>
        <translation>Kanten: Paare, deren Score in mindestens einer Richtung die Schwelle erreicht.</translation>
    </message>
    <message>
        <source>Median degree</source>
        <translation>Median-Grad</translation>
    </message>
    <message>
        <source>A person&apos;s degree is their number of ties.</source>
        <translation>Der Grad einer Person ist die Zahl ihrer Beziehungen.</translation>
    </message>
    <message>
        <source>Max. degree</source>
        <translation>Max. Grad</translation>
    </message>
    <message>
        <source>The most ties that one person has.</source>
        <translation>Die höchste Zahl von Beziehungen einer Person.</translation>
    </message>
    <message>
        <source>Groups of people with no tie to anyone outside.</source>
        <translation>Gruppen von Personen ohne Beziehung nach außen.</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Größte</translation>
    </message>
    <message>
        <source>The people in the largest component.</source>
        <translation>Die Personen in der größten Komponente.</translation>
    </message>
    <message>
        <source>The mean share of a person&apos;s pairs of neighbours that are tied, among people with two ties or more.</source>
        <translation>Der mittlere Anteil verbundener Paare unter den Nachbarn einer Person, bei Personen mit mindestens zwei Beziehungen.</translation>
    </message>
    <message>
        <source>Respondents&apos; degrees</source>
        <translation>Grade der Befragten</translation>
    </message>
    <message>
        <source>Around one person</source>
        <translation>Umfeld einer Person</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>Das Netzwerk</translation>
    </message>
    <message>
        <source>Colours stand for %1, and larger dots have more ties. Faint dots have none here at this threshold.</source>
        <translation>Farben stehen für %1, größere Punkte haben mehr Beziehungen. Blasse Punkte haben hier bei dieser Schwelle keine.</translation>
    </message>
    <message>
        <source>communities</source>
        <translation>Communitys</translation>
    </message>
    <message>
        <source>(the %L1 strongest ties)</source>
        <translation>(die %L1 stärksten Beziehungen)</translation>
    </message>
    <message>
        <source>Ties drawn: %1</source>
        <translation>Gezeigte Beziehungen: %1</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>Ausgelassene Zeilen</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>No person</source>
        <translation>Keine Person</translation>
    </message>
    <message>
        <source>No place</source>
        <translation>Kein Ort</translation>
    </message>
    <message>
        <source>Contact with oneself</source>
        <translation>Selbstkontakt</translation>
    </message>
    <message>
        <source>Contact repeated at the same time</source>
        <translation>Kontakt zur selben Zeit wiederholt</translation>
    </message>
    <message>
        <source>Person repeated in an event</source>
        <translation>Person im Ereignis wiederholt</translation>
    </message>
    <message>
        <source>Bad row, skipped</source>
        <translation>Fehlerhaft, übersprungen</translation>
    </message>
    <message>
        <source>Distinct ids in the log.</source>
        <translation>Verschiedene IDs im Log.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>From the first event to the last.</source>
        <translation>Vom ersten bis zum letzten Ereignis.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>First event</source>
        <translation>Erstes Ereignis</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>Letztes Ereignis</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Zeilen gelesen</translation>
    </message>
    <message>
        <source>In all imported files: the rows kept and those left out.</source>
        <translation>In allen importierten Dateien: die behaltenen und die ausgelassenen Zeilen.</translation>
    </message>
    <message>
        <source>Rows kept</source>
        <translation>Zeilen behalten</translation>
    </message>
    <message>
        <source>This log is simulated. It describes no real people.</source>
        <translation>Dieses Log ist simuliert. Es beschreibt keine echten Personen.</translation>
    </message>
    <message>
        <source>Event ids that came back after more than 6 hours and started a new event: %L1.</source>
        <translation>Ereignis-IDs, die nach mehr als 6 Stunden wiederkehrten und ein neues Ereignis begannen: %L1.</translation>
    </message>
    <message>
        <source>Ids that differ from another only in letter case count as different people: %L1, such as %2.</source>
        <translation>IDs, die sich nur in der Groß-/Kleinschreibung von einer anderen unterscheiden, zählen als eigene Personen: %L1, etwa %2.</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>%1 was imported before, and adds nothing.</source>
        <translation>%1 wurde bereits importiert und fügt nichts hinzu.</translation>
    </message>
    <message>
        <source>Columns: %1.</source>
        <translation>Spalten: %1.</translation>
    </message>
    <message>
        <source>No row was left out.</source>
        <translation>Keine Zeile wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Up to %L1 rows of each file are listed, and as many repeats. The totals count all.</source>
        <translation>Je Datei werden bis zu %L1 Zeilen und ebenso viele Wiederholungen aufgeführt. Die Summen zählen alle.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>People with attributes</source>
        <translation>Personen mit Attributen</translation>
    </message>
    <message>
        <source>Ids not in the log</source>
        <translation>IDs nicht im Log</translation>
    </message>
    <message>
        <source>People in the log without attributes, who count as sharing none: %L1.</source>
        <translation>Personen im Log ohne Attribute, die daher mit niemandem eines teilen: %L1.</translation>
    </message>
    <message>
        <source>People in the log who gave labels.</source>
        <translation>Personen im Log, die Labels vergeben haben.</translation>
    </message>
    <message>
        <source>Directed pairs that met and are known to be friends or non-friends.</source>
        <translation>Gerichtete Paare mit Begegnung, die als Freunde oder Nicht-Freunde bekannt sind.</translation>
    </message>
    <message>
        <source>Labelled pairs in which the person named the other as a friend.</source>
        <translation>Gelabelte Paare, in denen die Person die andere als Freund genannt hat.</translation>
    </message>
    <message>
        <source>Friends who never met</source>
        <translation>Freunde ohne Begegnung</translation>
    </message>
    <message>
        <source>Friends without a shared event in the log. They cannot be scored.</source>
        <translation>Freunde ohne gemeinsames Ereignis im Log. Für sie lässt sich kein Score berechnen.</translation>
    </message>
    <message>
        <source>People in the label file who are not in the log.</source>
        <translation>Personen in der Labeldatei, die nicht im Log vorkommen.</translation>
    </message>
    <message>
        <source>Self-pairs dropped</source>
        <translation>Selbstpaare entfernt</translation>
    </message>
    <message>
        <source>Rows in which someone named themselves.</source>
        <translation>Zeilen, in denen sich jemand selbst genannt hat.</translation>
    </message>
    <message>
        <source>Labelled ids that are in the log only in another letter case, and so do not count: %L1, such as %2.</source>
        <translation>Gelabelte IDs, die im Log nur in anderer Groß-/Kleinschreibung vorkommen und daher nicht zählen: %L1, etwa %2.</translation>
    </message>
    <message>
        <source>Labels that were set one by one, and override the survey: %L1.</source>
        <translation>Einzeln gesetzte Labels, die Vorrang vor der Befragung haben: %L1.</translation>
    </message>
    <message>
        <source>Each entry holds both ways.</source>
        <translation>Jeder Eintrag gilt in beide Richtungen.</translation>
    </message>
    <message>
        <source>No labelled pair met in the log. Do the labels use the same ids?</source>
        <translation>Kein gelabeltes Paar ist sich im Log begegnet. Verwenden die Labels dieselben IDs?</translation>
    </message>
    <message>
        <source>The strongest %L1; search for the rest</source>
        <translation>Die stärksten %L1; weitere per Suche</translation>
    </message>
    <message>
        <source>Pairs: %L1</source>
        <translation>Paare: %L1</translation>
    </message>
    <message>
        <source>No id contains %1.</source>
        <translation>Keine ID enthält %1.</translation>
    </message>
    <message>
        <source>Pairs: %L1, from the first %L2 people who match</source>
        <translation>Paare: %L1, von den ersten %L2 passenden Personen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The bins in which each of the two was active, and those in which they met.</source>
        <translation>Die Intervalle, in denen die beiden jeweils aktiv waren, und die, in denen sie sich begegneten.</translation>
    </message>
    <message>
        <source>Time since the start of the study</source>
        <translation>Zeit seit Studienbeginn</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>Zeit (%1)</translation>
    </message>
    <message>
        <source>Pairs of active bins</source>
        <translation>Paare aktiver Intervalle</translation>
    </message>
    <message>
        <source>Autocorrelation by lag</source>
        <translation>Autokorrelation nach Lag</translation>
    </message>
    <message>
        <source>How long after one meeting another followed. The bars add up to the autocorrelation.</source>
        <translation>Wie lange nach einer Begegnung eine weitere folgte. Die Summe der Balken ist die Autokorrelation.</translation>
    </message>
    <message>
        <source>Lag (days)</source>
        <translation>Lag (Tage)</translation>
    </message>
    <message>
        <source>Lag (hours)</source>
        <translation>Lag (Stunden)</translation>
    </message>
    <message>
        <source>Pairs of bins</source>
        <translation>Intervallpaare</translation>
    </message>
    <message>
        <source>Shared events</source>
        <translation>Gem. Ereignisse</translation>
    </message>
    <message>
        <source>Hour of the week</source>
        <translation>Stunde der Woche</translation>
    </message>
    <message>
        <source>When in the week the two met.</source>
        <translation>Wann in der Woche sich die beiden begegneten.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Pairs below</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>The share of all pairs that met whose value is lower. In a large log it comes from a sample of people.</source>
        <translation>Der Anteil aller Paare mit Begegnung, deren Wert niedriger ist. Bei einem großen Log beruht er auf einer Stichprobe von Personen.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>What the feature adds to the log-odds of friendship in the combined model, against a typical labelled pair. Features overlap, so one may offset another.</source>
        <translation>Was das Merkmal im kombinierten Modell zu den Log-Odds einer Freundschaft beiträgt, verglichen mit einem typischen gelabelten Paar. Merkmale überschneiden sich, sodass eines ein anderes ausgleichen kann.</translation>
    </message>
    <message>
        <source>Probability of friendship</source>
        <translation>Freundschaftswahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Log-odds of a typical pair</source>
        <translation>Log-Odds eines typischen Paares</translation>
    </message>
    <message>
        <source>The probability of friendship is %1.</source>
        <translation>Die Wahrscheinlichkeit einer Freundschaft beträgt %1.</translation>
    </message>
    <message>
        <source>%1 and %2 never met in the log.</source>
        <translation>%1 und %2 sind sich im Log nie begegnet.</translation>
    </message>
    <message>
        <source>They met once</source>
        <translation>Sie trafen sich einmal</translation>
    </message>
    <message>
        <source>They met %L1 times on one day</source>
        <translation>Sie trafen sich %L1-mal an einem Tag</translation>
    </message>
    <message>
        <source>They met %L1 times on %L2 days</source>
        <translation>Sie trafen sich %L1-mal an %L2 Tagen</translation>
    </message>
    <message>
        <source>%1, which is %2 of the first person&apos;s events and %3 of the other&apos;s.</source>
        <translation>%1; das sind %2 der Ereignisse der ersten Person und %3 der anderen.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Active bins</source>
        <translation>Aktive Intervalle</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Whether the person named the other as a friend.</source>
        <translation>Ob die Person die andere als Freund genannt hat.</translation>
    </message>
    <message>
        <source>Writing pairs</source>
        <translation>Paare werden geschrieben</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The first %L1 rows are shown. An export has all.</source>
        <translation>Die ersten %L1 Zeilen werden angezeigt. Ein Export enthält alle.</translation>
    </message>
    <message>
        <source>The query returns no rows.</source>
        <translation>Die Abfrage liefert keine Zeilen.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>AUC was measured within bins of respondents by their number of events. Small bins were merged.</source>
        <translation>Die Befragten wurden nach der Zahl ihrer Ereignisse in Intervalle eingeteilt, und die AUC wurde je Intervall gemessen. Schwach besetzte Intervalle wurden zusammengelegt.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Classification trees were grown on the training half, pruned by cross-validation inside it, and scored on the test half. The first split&apos;s tree is shown.</source>
        <translation>Klassifikationsbäume wurden auf der Trainingshälfte erstellt, per Kreuzvalidierung innerhalb dieser Hälfte beschnitten und auf der Testhälfte bewertet. Gezeigt wird der Baum der ersten Aufteilung.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Two people are tied if their score in either direction is at or above the threshold. Agreement with the labels is optimistic where they chose the threshold.</source>
        <translation>Zwei Personen haben eine Beziehung, wenn ihr Score in mindestens einer Richtung die Schwelle erreicht. Die Übereinstimmung mit den Labels ist optimistisch, sofern die Schwelle anhand dieser Labels gewählt wurde.</translation>
    </message>
    <message>
        <source>The chosen pair</source>
        <translation>Das gewählte Paar</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>The chosen dyad</source>
        <translation>Die gewählte Dyade</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Affiliation was predicted as Frommel et al. (2020) published it. Features were selected and models tuned on the rows that were also tested, so the scores are optimistic.</source>
        <translation>Die Verbundenheit wurde so vorhergesagt, wie Frommel et al. (2020) es publiziert haben. Merkmalsauswahl und Modelloptimierung erfolgten auf den Zeilen, die auch getestet wurden; die Scores sind daher optimistisch.</translation>
    </message>
    <message>
        <source>A report from Tiescope, %1.</source>
        <translation>Ein Bericht aus Tiescope, %1.</translation>
    </message>
    <message>
        <source>Ids are pseudonyms, and text that may hold ids is withheld.</source>
        <translation>Die IDs sind Pseudonyme, und Text, der IDs enthalten könnte, wird weggelassen.</translation>
    </message>
    <message>
        <source>This could not be computed.</source>
        <translation>Dies konnte nicht berechnet werden.</translation>
    </message>
    <message>
        <source>The project has no log yet.</source>
        <translation>Das Projekt hat noch kein Log.</translation>
    </message>
    <message>
        <source>The pairs that the survey lists, with the labels that were set one by one over them.</source>
        <translation>Die Paare aus der Befragung; einzeln gesetzte Labels haben Vorrang.</translation>
    </message>
    <message>
        <source>Each person in the log, with their number of events and their attributes.</source>
        <translation>Jede Person im Log mit der Zahl ihrer Ereignisse und ihren Attributen.</translation>
    </message>
    <message>
        <source>Each directed pair that met, with its features.</source>
        <translation>Jedes gerichtete Paar mit Begegnung samt seinen Merkmalen.</translation>
    </message>
    <message>
        <source>Each person in each dyad, with their rating and their features.</source>
        <translation>Jede Person in jeder Dyade mit ihrer Bewertung und ihren Merkmalen.</translation>
    </message>
    <message>
        <source>The rows that imports left out, and why.</source>
        <translation>Die beim Import ausgelassenen Zeilen samt Grund.</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Beginn (s)</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Ende (s)</translation>
    </message>
    <message>
        <source>Expressions</source>
        <translation>Mimik</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Spitzen</translation>
    </message>
    <message>
        <source>Frames with a face</source>
        <translation>Frames mit Gesicht</translation>
    </message>
    <message>
        <source>Blinks need a video of at least %1 frames a second.</source>
        <translation>Lidschläge erfordern ein Video mit mindestens %1 Frames pro Sekunde.</translation>
    </message>
    <message>
        <source>No face was found.</source>
        <translation>Es wurde kein Gesicht gefunden.</translation>
    </message>
    <message>
        <source>Expressions in a video need an expression model.</source>
        <translation>Die Mimik in einem Video erfordert ein Mimikmodell.</translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation>Länge (s)</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>Blinks</source>
        <translation>Lidschlag</translation>
    </message>
    <message>
        <source>The project cannot be created: %1.</source>
        <translation>Das Projekt kann nicht angelegt werden: %1.</translation>
    </message>
    <message>
        <source>Friends found</source>
        <translation>Freunde erkannt</translation>
    </message>
    <message>
        <source>True positives: friends who pass the threshold.</source>
        <translation>Richtig Positive: Freunde, die die Schwelle erreichen.</translation>
    </message>
    <message>
        <source>Friends missed</source>
        <translation>Freunde verfehlt</translation>
    </message>
    <message>
        <source>False negatives: friends who do not pass the threshold.</source>
        <translation>Falsch Negative: Freunde, die die Schwelle nicht erreichen.</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Falsche Freunde</translation>
    </message>
    <message>
        <source>False positives: non-friends who pass the threshold.</source>
        <translation>Falsch Positive: Nicht-Freunde, die die Schwelle erreichen.</translation>
    </message>
    <message>
        <source>Rightly rejected</source>
        <translation>Richtig verworfen</translation>
    </message>
    <message>
        <source>True negatives: non-friends who do not pass the threshold.</source>
        <translation>Richtig Negative: Nicht-Freunde, die die Schwelle nicht erreichen.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>The share of friends among the labelled pairs that pass.</source>
        <translation>Der Anteil der Freunde an den gelabelten Paaren, die die Schwelle erreichen.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>The share of friends who pass.</source>
        <translation>Der Anteil der Freunde, die die Schwelle erreichen.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall, over all labelled pairs.</source>
        <translation>Das harmonische Mittel aus Präzision und Recall über alle gelabelten Paare.</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC-Kurven</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Falsch-positiv-Rate</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>Richtig-positiv-Rate</translation>
    </message>
    <message>
        <source>Precision–recall</source>
        <translation>Präzision–Recall</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Among pairs with about one held-out probability, the share that are friends. On the diagonal, probabilities mean what they say.</source>
        <translation>Der Anteil der Freunde unter Paaren mit etwa gleicher Wahrscheinlichkeit auf Testdaten. Auf der Diagonale treffen die Wahrscheinlichkeiten zu.</translation>
    </message>
    <message>
        <source>Predicted probability</source>
        <translation>Modellwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Share of friends</source>
        <translation>Anteil Freunde</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Score distributions</source>
        <translation>Score-Verteilungen</translation>
    </message>
    <message>
        <source>How the scores of friends and of non-friends are spread.</source>
        <translation>Wie die Scores von Freunden und Nicht-Freunden verteilt sind.</translation>
    </message>
    <message>
        <source>Share of class</source>
        <translation>Anteil der Klasse</translation>
    </message>
    <message>
        <source>Non-friends</source>
        <translation>Nicht-Freunde</translation>
    </message>
    <message>
        <source>Settings compared</source>
        <translation>Einstellungsvergleich</translation>
    </message>
    <message>
        <source>Bin width</source>
        <translation>Intervallbreite</translation>
    </message>
    <message>
        <source>Maximum lag</source>
        <translation>Maximaler Lag</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Of the ties in this network or in that of the project&apos;s settings, the share that is in both.</source>
        <translation>Von den Beziehungen in diesem Netzwerk oder in dem der Projekteinstellungen der Anteil, der in beiden vorkommt.</translation>
    </message>
    <message>
        <source>On the labelled pairs.</source>
        <translation>Auf den gelabelten Paaren.</translation>
    </message>
    <message>
        <source>AUC: %1</source>
        <translation>AUC: %1</translation>
    </message>
    <message>
        <source>The line marks the project&apos;s setting.</source>
        <translation>Die Linie markiert die Einstellung des Projekts.</translation>
    </message>
    <message>
        <source>AUC by bin width</source>
        <translation>AUC nach Intervallbreite</translation>
    </message>
    <message>
        <source>AUC by maximum lag</source>
        <translation>AUC nach max. Lag</translation>
    </message>
    <message>
        <source>Held-out AUC</source>
        <translation>AUC (Test)</translation>
    </message>
    <message>
        <source>Network by bin width</source>
        <translation>Netzwerk nach Intervallbreite</translation>
    </message>
    <message>
        <source>Network by maximum lag</source>
        <translation>Netzwerk nach max. Lag</translation>
    </message>
    <message>
        <source>Against the current network</source>
        <translation>Relativ zum aktuellen Netzwerk</translation>
    </message>
    <message>
        <source>Number of ties</source>
        <translation>Anzahl Beziehungen</translation>
    </message>
    <message>
        <source>Score of the network</source>
        <translation>Score des Netzwerks</translation>
    </message>
    <message>
        <source>Trying other settings</source>
        <translation>Andere Einstellungen werden erprobt</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>partly</source>
        <translation>teilweise</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>No recording is listed.</source>
        <translation>Es ist keine Aufnahme angegeben.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Datenströme</translation>
    </message>
    <message>
        <source>Notes on streams</source>
        <translation>Hinweise zu Datenströmen</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Datenstrom</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>For instance: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>Files read</source>
        <translation>Dateien gelesen</translation>
    </message>
    <message>
        <source>Files unchanged</source>
        <translation>Dateien unverändert</translation>
    </message>
    <message>
        <source>Files that failed</source>
        <translation>Dateien mit Fehlern</translation>
    </message>
    <message>
        <source>Streams without features</source>
        <translation>Datenströme ohne Merkmale</translation>
    </message>
    <message>
        <source>Streams without features: %L1. The first: %2</source>
        <translation>Datenströme ohne Merkmale: %L1. Der erste: %2</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Why missing</source>
        <translation>Fehlgrund</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>How the ratings are spread.</source>
        <translation>Wie die Bewertungen verteilt sind.</translation>
    </message>
    <message>
        <source>Affiliation</source>
        <translation>Verbundenheit</translation>
    </message>
    <message>
        <source>Rows with an outcome, which models learn from.</source>
        <translation>Zeilen mit Zielwert, aus denen die Modelle lernen.</translation>
    </message>
    <message>
        <source>Rows to predict</source>
        <translation>Vorherzusagen</translation>
    </message>
    <message>
        <source>Rows without an outcome.</source>
        <translation>Zeilen ohne Zielwert.</translation>
    </message>
    <message>
        <source>Cronbach&apos;s alpha</source>
        <translation>Cronbachs Alpha</translation>
    </message>
    <message>
        <source>How consistently the items of the scale were answered. It needs two items or more.</source>
        <translation>Wie konsistent die Items der Skala beantwortet wurden. Dafür sind mindestens zwei Items nötig.</translation>
    </message>
    <message>
        <source>No row has an outcome, so models can be applied here but not trained.</source>
        <translation>Keine Zeile hat einen Zielwert, daher lassen sich Modelle hier anwenden, aber nicht trainieren.</translation>
    </message>
    <message>
        <source>The scores do not fall into two clusters: nobody met, or every pair has the same score. Choose another score, or give a threshold.</source>
        <translation>Die Scores zerfallen nicht in zwei Cluster: Es gab keine Begegnung, oder alle Paare haben denselben Score. Wählen Sie einen anderen Score oder geben Sie eine Schwelle an.</translation>
    </message>
    <message>
        <source>Even the highest score gives a respondent more ties than anyone named friends. Choose another rule or score.</source>
        <translation>Selbst beim höchsten Score erhält eine befragte Person mehr Beziehungen, als irgendjemand Freunde genannt hat. Wählen Sie eine andere Regel oder einen anderen Score.</translation>
    </message>
    <message>
        <source>Neutral words</source>
        <translation>Neutrale Wörter</translation>
    </message>
    <message>
        <source>Positive words, joy</source>
        <translation>Positive Wörter, Freude</translation>
    </message>
    <message>
        <source>Negative words or expression</source>
        <translation>Negative Wörter oder Mimik</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Score: %L1 gems</source>
        <translation>Edelsteine: %L1</translation>
    </message>
    <message>
        <source>All of the paper&apos;s</source>
        <translation>Alle des Artikels</translation>
    </message>
    <message>
        <source>Without assists</source>
        <translation>Ohne Assists</translation>
    </message>
    <message>
        <source>Without autocorrelation</source>
        <translation>Ohne Autokorrelation</translation>
    </message>
    <message>
        <source>Temporal</source>
        <translation>Zeitlich</translation>
    </message>
    <message>
        <source>Cooperative</source>
        <translation>Kooperativ</translation>
    </message>
    <message>
        <source>The mean over the test halves of all splits, each with a tree of its own.</source>
        <translation>Der Mittelwert über die Testhälften aller Aufteilungen, jede mit eigenem Baum.</translation>
    </message>
    <message>
        <source>The standard deviation of the AUC over the splits.</source>
        <translation>Die Standardabweichung der AUC über die Aufteilungen.</translation>
    </message>
    <message>
        <source>Mean leaves</source>
        <translation>Ø Blätter</translation>
    </message>
    <message>
        <source>The mean size of the pruned trees.</source>
        <translation>Die mittlere Größe der beschnittenen Bäume.</translation>
    </message>
    <message>
        <source>Growing trees</source>
        <translation>Bäume werden erstellt</translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation>Merkmalssätze</translation>
    </message>
    <message>
        <source>Leaves of the tree shown</source>
        <translation>Blätter des gezeigten Baums</translation>
    </message>
    <message>
        <source>Cross-validation kept no split: these features do not tell the friends from the others, or there are too few labels.</source>
        <translation>Die Kreuzvalidierung hat keine Verzweigung behalten: Diese Merkmale unterscheiden Freunde nicht von den anderen, oder es gibt zu wenige Labels.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>%1  (%2 × mean)</source>
        <translation>%1  (%2 × Mittel)</translation>
    </message>
    <message>
        <source>No test pairs</source>
        <translation>Keine Testpaare</translation>
    </message>
    <message>
        <source>%1 friends</source>
        <translation>%1 Freunde</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>In the training half, %1 were friends.</source>
        <translation>In der Trainingshälfte waren %1 Freunde.</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlerrate</translation>
    </message>
    <message>
        <source>The share of test pairs on the wrong side, if a leaf with mostly friends means “friend”.</source>
        <translation>Der Anteil falsch zugeordneter Testpaare, wenn ein Blatt mit überwiegend Freunden „Freund“ bedeutet.</translation>
    </message>
    <message>
        <source>Always “no”</source>
        <translation>Immer „nein“</translation>
    </message>
    <message>
        <source>The error rate of calling nobody a friend.</source>
        <translation>Die Fehlerrate, wenn niemand als Freund eingestuft wird.</translation>
    </message>
    <message>
        <source>Classification tree</source>
        <translation>Klassifikationsbaum</translation>
    </message>
    <message>
        <source>Grown on one half of the respondents. The leaves count the pairs of the other half.</source>
        <translation>Auf einer Hälfte der Befragten erstellt. Die Blätter zählen die Paare der anderen Hälfte.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Test pairs</source>
        <translation>Testpaare</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Of this tree, on the half of the respondents that it has not seen.</source>
        <translation>Für diesen Baum, auf der Hälfte der Befragten, die er nicht gesehen hat.</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>1 for a pair on the threshold of “%1”, and less the further from it. Labels for such pairs teach the most.</source>
        <translation>1 für ein Paar auf der Schwelle von „%1“ und umso weniger, je weiter es davon entfernt ist. Labels für solche Paare sind am aufschlussreichsten.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>The operation failed: %1.</source>
        <translation>Der Vorgang ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>%1 is not a time zone. Zones have names such as Europe/Berlin, UTC or UTC+02:00.</source>
        <translation>%1 ist keine Zeitzone. Zeitzonen haben Namen wie Europe/Berlin, UTC oder UTC+02:00.</translation>
    </message>
    <message>
        <source>This run has the shards 1 to %1.</source>
        <translation>Dieser Lauf hat die Shards 1 bis %1.</translation>
    </message>
    <message>
        <source>All shards are finished. Only the merge is left.</source>
        <translation>Alle Shards sind fertig. Es fehlt nur noch das Zusammenführen.</translation>
    </message>
    <message>
        <source>Job array</source>
        <translation>Job-Array</translation>
    </message>
    <message>
        <source>Merge job</source>
        <translation>Merge-Job</translation>
    </message>
    <message>
        <source>The study lacks %L1 of the model&apos;s features, or has them as another type: %2.</source>
        <translation>Von den Merkmalen des Modells fehlen in der Studie %L1 oder haben dort einen anderen Typ: %2.</translation>
    </message>
    <message>
        <source>There are too few dyads with an outcome: %1, where models need at least %2.</source>
        <translation>Es gibt zu wenige Dyaden mit Zielwert: %1; Modelle brauchen mindestens %2.</translation>
    </message>
    <message>
        <source>The outcome is constant: every rating is %1, so there is nothing to predict.</source>
        <translation>Die Zielvariable ist konstant: Jede Bewertung ist %1, also gibt es nichts vorherzusagen.</translation>
    </message>
    <message>
        <source>The study has no features that vary. Name its columns as in the paper or as SET:name, or pick them as features.</source>
        <translation>Die Studie hat keine Merkmale, die variieren. Benennen Sie ihre Spalten wie im Artikel oder als SET:name, oder wählen Sie sie als Merkmale aus.</translation>
    </message>
    <message>
        <source>The study has no data for a set %1. Its sets are %2.</source>
        <translation>Die Studie hat keine Daten für einen Satz %1. Ihre Sätze sind %2.</translation>
    </message>
    <message>
        <source>Chronemics</source>
        <translation>Chronemik</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Partner&apos;s</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>All + partner&apos;s</source>
        <translation>Alle + Partner</translation>
    </message>
    <message>
        <source>%1 in dyad %2: %3</source>
        <translation>%1 in Dyade %2: %3</translation>
    </message>
    <message>
        <source>the channel %1 is not a number, left or right.</source>
        <translation>Der Kanal %1 ist weder eine Zahl noch left oder right.</translation>
    </message>
    <message>
        <source>the offset %1 is not a number of seconds.</source>
        <translation>Der Versatz %1 ist keine Sekundenzahl.</translation>
    </message>
    <message>
        <source>%1 is not a frame rate.</source>
        <translation>%1 ist keine Bildrate.</translation>
    </message>
    <message>
        <source>There are too few separate people: once those who are tested are set aside, almost no dyad is left to train on.</source>
        <translation>Es gibt zu wenige verschiedene Personen: Ohne die getesteten bleibt fast keine Dyade zum Trainieren übrig.</translation>
    </message>
    <message>
        <source>Evaluating models</source>
        <translation>Modelle werden evaluiert</translation>
    </message>
    <message>
        <source>The published protocol leaves out every two of the %L1 dyads, which would take %L2 fits; the limit is %L3. Use the nested protocol.</source>
        <translation>Das publizierte Protokoll lässt jede Kombination von zwei der %L1 Dyaden aus, was %L2 Modellanpassungen erfordern würde; die Grenze liegt bei %L3. Verwenden Sie das verschachtelte Protokoll (nested).</translation>
    </message>
    <message>
        <source>Making %L1 fits, as the paper does</source>
        <translation>%L1 Modelle werden angepasst, wie im Artikel</translation>
    </message>
    <message>
        <source>Recordings are simulated for at most %L1 dyads. Ready features have no such limit.</source>
        <translation>Aufnahmen werden für höchstens %L1 Dyaden simuliert. Für fertige Merkmale gilt diese Grenze nicht.</translation>
    </message>
    <message>
        <source>Simulating recordings</source>
        <translation>Aufnahmen werden simuliert</translation>
    </message>
    <message>
        <source>The project has no study yet.</source>
        <translation>Das Projekt hat noch keine Studie.</translation>
    </message>
    <message>
        <source>The study has more than %L1 rows, which is the limit.</source>
        <translation>Die Studie überschreitet die Grenze von %L1 Zeilen.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a number.</source>
        <translation>%1 lässt sich nicht als Zahl lesen.</translation>
    </message>
    <message>
        <source>Column %1 is an id or part of the outcome, so it cannot be a feature.</source>
        <translation>Spalte %1 ist eine ID oder Teil der Zielvariable und kann daher kein Merkmal sein.</translation>
    </message>
    <message>
        <source>Column %1 cannot play two roles.</source>
        <translation>Spalte %1 kann nicht zwei Rollen haben.</translation>
    </message>
    <message>
        <source>Which columns hold the person, and the dyad or the partner?</source>
        <translation>Welche Spalten enthalten die Person sowie die Dyade oder den Partner?</translation>
    </message>
    <message>
        <source>The outcome is either one column or the mean of a scale&apos;s items, not both.</source>
        <translation>Die Zielvariable ist entweder eine Spalte oder der Mittelwert der Items einer Skala, nicht beides.</translation>
    </message>
    <message>
        <source>Rows left out: %L1 without a person or dyad, and %L2 bad ones.</source>
        <translation>Ausgelassene Zeilen: %L1 ohne Person oder Dyade und %L2 fehlerhafte.</translation>
    </message>
    <message>
        <source>The same two person ids stand in every dyad, so they are taken for roles, played by different people each time.</source>
        <translation>In jeder Dyade stehen dieselben zwei Personen-IDs. Sie gelten daher als Rollen, die jedes Mal andere Personen einnehmen.</translation>
    </message>
    <message>
        <source>Dyad %1 has more than two people: %2.</source>
        <translation>Dyade %1 hat mehr als zwei Personen: %2.</translation>
    </message>
    <message>
        <source>Rows whose partner has no row, so that the partner&apos;s features are missing: %L1.</source>
        <translation>Zeilen, deren Partner keine Zeile hat, sodass dessen Merkmale fehlen: %L1.</translation>
    </message>
    <message>
        <source>There are two columns for this feature.</source>
        <translation>Für dieses Merkmal gibt es zwei Spalten.</translation>
    </message>
    <message>
        <source>Left out, because they have no values: %1.</source>
        <translation>Ausgelassen, da ohne Werte: %1.</translation>
    </message>
    <message>
        <source>Left out, because they repeat the outcome of the person or the partner: %1.</source>
        <translation>Ausgelassen, da sie den Zielwert der Person oder des Partners wiederholen: %1.</translation>
    </message>
    <message>
        <source>Not used unless picked as features, since they may be ids or restate the outcome: %1.</source>
        <translation>Nur verwendet, wenn als Merkmale gewählt, da sie IDs sein oder die Zielvariable wiedergeben könnten: %1.</translation>
    </message>
    <message>
        <source>Training the model</source>
        <translation>Modell wird trainiert</translation>
    </message>
    <message>
        <source>The model file is damaged.</source>
        <translation>Die Modelldatei ist beschädigt.</translation>
    </message>
    <message>
        <source>A face was found in %1 of the frames, where %2 are needed.</source>
        <translation>Ein Gesicht wurde in %1 der Frames gefunden; nötig sind %2.</translation>
    </message>
    <message>
        <source>The face scores have no times. Give their frame rate in the column fps.</source>
        <translation>Die Gesichtsscores haben keine Zeitangaben. Geben Sie ihre Bildrate in der Spalte fps an.</translation>
    </message>
    <message>
        <source>The face was tracked for at most %L1 s on end, where the setting asks for %L2 s.</source>
        <translation>Das Gesicht wurde höchstens %L1 s am Stück erfasst; die Einstellung verlangt %L2 s.</translation>
    </message>
    <message>
        <source>The source does not score: %1.</source>
        <translation>Die Quelle liefert keine Scores für: %1.</translation>
    </message>
    <message>
        <source>The face scores have no expressions.</source>
        <translation>Die Gesichtsscores enthalten keine Mimik.</translation>
    </message>
    <message>
        <source>Roles and pushes are unknown, since the game log does not name this person in a column person.</source>
        <translation>Rollen und Schiebezüge sind unbekannt, da das Spiellog diese Person nicht in einer Spalte person nennt.</translation>
    </message>
    <message>
        <source>The gems of a round as pusher need the partner&apos;s game log.</source>
        <translation>Für die Edelsteine einer Runde als pusher wird das Spiellog des Partners benötigt.</translation>
    </message>
    <message>
        <source>The game log has only one round.</source>
        <translation>Das Spiellog hat nur eine Runde.</translation>
    </message>
    <message>
        <source>Turns that name no speaker, and count for nobody: %L1.</source>
        <translation>Redebeiträge ohne Sprecher, die für niemanden zählen: %L1.</translation>
    </message>
    <message>
        <source>The transcript gives timing alone.</source>
        <translation>Das Transkript liefert nur Zeitangaben.</translation>
    </message>
    <message>
        <source>The transcript&apos;s times are used.</source>
        <translation>Die Zeitangaben des Transkripts werden verwendet.</translation>
    </message>
    <message>
        <source>The transcript does not give every turn a start and an end.</source>
        <translation>Das Transkript nennt nicht für jeden Redebeitrag Beginn und Ende.</translation>
    </message>
    <message>
        <source>Both people are on one mixed track, so its speech cannot be attributed without a channel for each or a transcript with timed speaker turns.</source>
        <translation>Beide Personen sind auf einer gemischten Spur. Das Gesprochene lässt sich nur mit einem Kanal je Person oder einem Transkript mit Sprechern und Zeitangaben zuordnen.</translation>
    </message>
    <message>
        <source>No speech was detected.</source>
        <translation>Es wurde kein Sprechen erkannt.</translation>
    </message>
    <message>
        <source>Turns, silence and dominance need the partner&apos;s speech too.</source>
        <translation>Für Redebeiträge, Stille und Dominanz wird auch das Sprechen des Partners benötigt.</translation>
    </message>
    <message>
        <source>Taken from the table, and not from the recordings: %1.</source>
        <translation>Aus der Tabelle statt aus den Aufnahmen übernommen: %1.</translation>
    </message>
    <message>
        <source>Files that are no longer there, and count as they were last read: %L1.</source>
        <translation>Dateien, die nicht mehr vorhanden sind und mit dem zuletzt gelesenen Stand zählen: %L1.</translation>
    </message>
    <message>
        <source>Another program has changed the study meanwhile. Extract again: finished recordings are kept.</source>
        <translation>Ein anderes Programm hat die Studie inzwischen geändert. Extrahieren Sie erneut: Fertige Aufnahmen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Time goes back here, to %1. Does the file hold several recordings?</source>
        <translation>Die Zeit springt hier zurück auf %1. Enthält die Datei mehrere Aufnahmen?</translation>
    </message>
    <message>
        <source>%1 cannot be read as seconds.</source>
        <translation>%1 lässt sich nicht als Sekundenzahl lesen.</translation>
    </message>
    <message>
        <source>A game log needs the columns round, role and action.</source>
        <translation>Ein Spiellog braucht die Spalten round, role und action.</translation>
    </message>
    <message>
        <source>%1 is neither collector nor pusher.</source>
        <translation>%1 ist weder collector noch pusher.</translation>
    </message>
    <message>
        <source>%1 is not the number of a round.</source>
        <translation>%1 ist keine Rundennummer.</translation>
    </message>
    <message>
        <source>Actions that are not counted: %1.</source>
        <translation>Nicht gezählte Aktionen: %1.</translation>
    </message>
    <message>
        <source>Round 0 is taken for practice, and left out.</source>
        <translation>Runde 0 gilt als Übung und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Words are counted with Tiescope&apos;s model-written English lists, which approximate LIWC.</source>
        <translation>Wörter werden mit den von einem Sprachmodell verfassten englischen Listen von Tiescope gezählt, die LIWC annähern.</translation>
    </message>
    <message>
        <source>Expressions in videos are scored by %1, and are not AFFDEX&apos;s scores.</source>
        <translation>Die Mimik-Scores in Videos stammen von %1 und sind nicht die Scores von AFFDEX.</translation>
    </message>
    <message>
        <source>%1 adds its categories. The paper&apos;s come from Tiescope&apos;s model-written English lists.</source>
        <translation>%1 ergänzt eigene Kategorien. Die des Artikels stammen aus den von einem Sprachmodell verfassten englischen Listen von Tiescope.</translation>
    </message>
    <message>
        <source>Words are counted with %1.</source>
        <translation>Wörter werden mit %1 gezählt.</translation>
    </message>
    <message>
        <source>Words are counted with %1, and with Tiescope&apos;s model-written English lists for the categories that it lacks: %2.</source>
        <translation>Wörter werden mit %1 gezählt, für die dort fehlenden Kategorien mit den von einem Sprachmodell verfassten englischen Listen von Tiescope: %2.</translation>
    </message>
    <message>
        <source>Entries of %1 that cannot be read, and were left out: %2, such as %3.</source>
        <translation>Unlesbare Einträge in %1, die ausgelassen wurden: %2, etwa %3.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>The compressed file is damaged.</source>
        <translation>Die komprimierte Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The compressed file is incomplete: it is cut short. Copy or download it again.</source>
        <translation>Die komprimierte Datei ist unvollständig: Sie bricht vorzeitig ab. Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this language.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The table has %1 columns, but this row has %2: %3.</source>
        <translation>Die Tabelle hat %1 Spalten, diese Zeile aber %2: %3.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Hier wird ein Anführungszeichen geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>This row is longer than %1 MB, which is the limit.</source>
        <translation>Diese Zeile überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>%1 is not a known encoding.</source>
        <translation>%1 ist keine bekannte Kodierung.</translation>
    </message>
    <message>
        <source>%1 can be Unix seconds, or a year, month, day and hour.</source>
        <translation>%1 kann für Unix-Sekunden oder für Jahr, Monat, Tag und Stunde stehen.</translation>
    </message>
    <message>
        <source>Times such as %1 have been rounded, as a spreadsheet does in a narrow column. Save them with all their digits.</source>
        <translation>Zeitangaben wie %1 wurden gerundet, wie es Tabellenkalkulationen in schmalen Spalten tun. Speichern Sie sie mit allen Stellen.</translation>
    </message>
    <message>
        <source>Numbers such as %1 are too small: these are not Unix times, and their unit is unknown.</source>
        <translation>Zahlen wie %1 sind zu klein: Es sind keine Unix-Zeiten, und ihre Einheit ist unbekannt.</translation>
    </message>
    <message>
        <source>In %1 the year can be first or last.</source>
        <translation>In %1 kann das Jahr am Anfang oder am Ende stehen.</translation>
    </message>
    <message>
        <source>%1 can be %2 (day first) or %3 (month first).</source>
        <translation>%1 kann %2 (Tag zuerst) oder %3 (Monat zuerst) bedeuten.</translation>
    </message>
    <message>
        <source>spreadsheet days</source>
        <translation>Tageszahlen einer Tabellenkalkulation</translation>
    </message>
    <message>
        <source>dates with the month first</source>
        <translation>Datumswerte mit dem Monat zuerst</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>Datumswerte</translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation>Nanosekunden</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>Mikrosekunden</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>%1 from the start of the study</source>
        <translation>%1 seit Studienbeginn</translation>
    </message>
    <message>
        <source>Unix %1</source>
        <translation>Unix-%1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Recordings are decoded by the program ffmpeg, which cannot be started. Is it installed?</source>
        <translation>Aufnahmen werden mit dem Programm ffmpeg dekodiert, das sich nicht starten lässt. Ist es installiert?</translation>
    </message>
    <message>
        <source>A model&apos;s description is a JSON object with size (in pixels), input (grey or rgb), output (logits or probabilities) and classes (such as neutral and joy), and optionally mean and scale.</source>
        <translation>Die Beschreibung eines Modells ist ein JSON-Objekt mit size (in Pixeln), input (grey oder rgb), output (logits oder probabilities) und classes (etwa neutral und joy) sowie optional mean und scale.</translation>
    </message>
    <message>
        <source>The expression model cannot be opened.</source>
        <translation>Das Mimikmodell kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>OpenCV cannot run this model as it is described: %1.</source>
        <translation>OpenCV kann dieses Modell nicht wie beschrieben ausführen: %1.</translation>
    </message>
    <message>
        <source>The model has %1 outputs, but its description has %2 classes.</source>
        <translation>Das Modell hat %1 Ausgaben, seine Beschreibung aber %2 Klassen.</translation>
    </message>
    <message>
        <source>Engagement</source>
        <translation>Engagement</translation>
    </message>
    <message>
        <source>Contempt</source>
        <translation>Verachtung</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Anger</source>
        <translation>Ärger</translation>
    </message>
    <message>
        <source>Sadness</source>
        <translation>Trauer</translation>
    </message>
    <message>
        <source>Disgust</source>
        <translation>Ekel</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Angst</translation>
    </message>
    <message>
        <source>Joy</source>
        <translation>Freude</translation>
    </message>
    <message>
        <source>The face detector %1 cannot be loaded. Install OpenCV&apos;s data files.</source>
        <translation>Der Gesichtsdetektor %1 kann nicht geladen werden. Installieren Sie die Datendateien von OpenCV.</translation>
    </message>
    <message>
        <source>Downloading the expression model</source>
        <translation>Mimikmodell wird heruntergeladen</translation>
    </message>
    <message>
        <source>The expression model could not be downloaded: %1. A copy of %2 in a folder of your own works as well.</source>
        <translation>Das Mimikmodell konnte nicht heruntergeladen werden: %1. Eine Kopie von %2 in einem eigenen Ordner genügt ebenfalls.</translation>
    </message>
    <message>
        <source>The download does not have the expression model&apos;s checksum, so it was discarded.</source>
        <translation>Der Download hat nicht die Prüfsumme des Mimikmodells und wurde daher verworfen.</translation>
    </message>
    <message>
        <source>A repeat has none, since it shows only once all rows are sorted.</source>
        <translation>Eine Wiederholung hat keine Zeilennummer, da sie erst nach dem Sortieren aller Zeilen auffällt.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeileninhalt</translation>
    </message>
    <message>
        <source>The project file is damaged. Restore it from a copy, or import the data into a new project.</source>
        <translation>Die Projektdatei ist beschädigt. Stellen Sie sie aus einer Kopie wieder her oder importieren Sie die Daten in ein neues Projekt.</translation>
    </message>
    <message>
        <source>Another program is using the project. Try again when it has finished.</source>
        <translation>Ein anderes Programm verwendet das Projekt. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>The project is read-only, so it cannot be changed.</source>
        <translation>Das Projekt ist schreibgeschützt und kann nicht geändert werden.</translation>
    </message>
    <message>
        <source>The project cannot be used: %1.</source>
        <translation>Das Projekt kann nicht verwendet werden: %1.</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>Dieses Projekt gibt es nicht.</translation>
    </message>
    <message>
        <source>Give one SELECT statement.</source>
        <translation>Geben Sie genau eine SELECT-Anweisung an.</translation>
    </message>
    <message>
        <source>A query can only read: start it with SELECT or WITH.</source>
        <translation>Eine Abfrage kann nur lesen: Beginnen Sie sie mit SELECT oder WITH.</translation>
    </message>
    <message>
        <source>The tables are %1.</source>
        <translation>Die Tabellen sind %1.</translation>
    </message>
    <message>
        <source>SQLite cannot run the query: %1.</source>
        <translation>SQLite kann die Abfrage nicht ausführen: %1.</translation>
    </message>
    <message>
        <source>Running the query</source>
        <translation>Abfrage läuft</translation>
    </message>
    <message>
        <source>Keeping the result</source>
        <translation>Ergebnis wird gespeichert</translation>
    </message>
    <message>
        <source>%1 has an earlier row with other values.</source>
        <translation>Für %1 gibt es eine frühere Zeile mit anderen Werten.</translation>
    </message>
    <message>
        <source>Bad rows that were skipped: %L1.</source>
        <translation>Übersprungene fehlerhafte Zeilen: %L1.</translation>
    </message>
    <message>
        <source>No id in column %1 is in the log.</source>
        <translation>Keine ID aus Spalte %1 kommt im Log vor.</translation>
    </message>
    <message>
        <source>Left out, because no two people share a value: %1.</source>
        <translation>Ausgelassen, da keine zwei Personen einen Wert teilen: %1.</translation>
    </message>
    <message>
        <source>Same %1</source>
        <translation>%1 gleich</translation>
    </message>
    <message>
        <source>1 if the table of people gives both the same %1, and otherwise 0.</source>
        <translation>1, wenn beide in der Personentabelle bei %1 denselben Wert haben, sonst 0.</translation>
    </message>
    <message>
        <source>Counting how often people meet again</source>
        <translation>Wiederbegegnungen werden gezählt</translation>
    </message>
    <message>
        <source>Testing pairs against chance</source>
        <translation>Paare werden gegen den Zufall getestet</translation>
    </message>
    <message>
        <source>The event at %1 has %L2 people, and the limit is %L3. Is the right column used for the event or place?</source>
        <translation>Das Ereignis zum Zeitpunkt %1 hat %L2 Personen; die Grenze liegt bei %L3. Ist für Ereignis oder Ort die richtige Spalte gewählt?</translation>
    </message>
    <message>
        <source>Saved model</source>
        <translation>Gespeichertes Modell</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Kombiniert</translation>
    </message>
    <message>
        <source>The probability of friendship, from a model that was trained on another log.</source>
        <translation>Die Wahrscheinlichkeit einer Freundschaft nach einem Modell, das auf einem anderen Log trainiert wurde.</translation>
    </message>
    <message>
        <source>The model was trained with a bin width of %1 and a maximum lag of %2. Give the project those settings.</source>
        <translation>Das Modell wurde mit einer Intervallbreite von %1 und einem maximalen Lag von %2 trainiert. Übernehmen Sie diese Einstellungen ins Projekt.</translation>
    </message>
    <message>
        <source>The model needs features that this project has no data for: %1. Import those columns, or train the model without them.</source>
        <translation>Das Modell braucht Merkmale, für die dieses Projekt keine Daten hat: %1. Importieren Sie diese Spalten oder trainieren Sie das Modell ohne sie.</translation>
    </message>
    <message>
        <source>Training the combined model</source>
        <translation>Kombiniertes Modell wird trainiert</translation>
    </message>
    <message>
        <source>Autocorrelation</source>
        <translation>Autokorrelation</translation>
    </message>
    <message>
        <source>How often the two meet again: the number of pairs of time bins, at most the maximum lag apart, in both of which they met.</source>
        <translation>Wie oft sich die beiden wieder begegnen: die Zahl der Paare von Zeitintervallen, die höchstens den maximalen Lag auseinanderliegen und beide eine Begegnung enthalten.</translation>
    </message>
    <message>
        <source>Pair frequency</source>
        <translation>Paarhäufigkeit</translation>
    </message>
    <message>
        <source>The number of events that the two shared.</source>
        <translation>Die Zahl der gemeinsamen Ereignisse der beiden.</translation>
    </message>
    <message>
        <source>Normalised frequency</source>
        <translation>Normierte Häufigkeit</translation>
    </message>
    <message>
        <source>The share of the person&apos;s events in which the other took part.</source>
        <translation>Der Anteil der Ereignisse der Person, an denen die andere teilnahm.</translation>
    </message>
    <message>
        <source>Schedule entropy</source>
        <translation>Zeitentropie</translation>
    </message>
    <message>
        <source>How evenly each of the two spreads their events over the weekdays, in nats, added up.</source>
        <translation>Wie gleichmäßig die beiden ihre Ereignisse jeweils auf die Wochentage verteilen, in Nats, summiert.</translation>
    </message>
    <message>
        <source>Place entropy</source>
        <translation>Ortsentropie</translation>
    </message>
    <message>
        <source>How evenly each of the two spreads their events over places, in nats, added up.</source>
        <translation>Wie gleichmäßig die beiden ihre Ereignisse jeweils auf Orte verteilen, in Nats, summiert.</translation>
    </message>
    <message>
        <source>Schedule–place entropy</source>
        <translation>Zeit-Ort-Entropie</translation>
    </message>
    <message>
        <source>How evenly each of the two spreads their events over weekdays and places together, in nats, added up.</source>
        <translation>Wie gleichmäßig die beiden ihre Ereignisse jeweils auf Kombinationen aus Wochentag und Ort verteilen, in Nats, summiert.</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>Assists</translation>
    </message>
    <message>
        <source>The person&apos;s assists in events with the other on the same team.</source>
        <translation>Die Assists der Person in Ereignissen, in denen die andere im selben Team war.</translation>
    </message>
    <message>
        <source>Indirect assists</source>
        <translation>Indirekte Assists</translation>
    </message>
    <message>
        <source>The person&apos;s indirect assists in events with the other on the same team.</source>
        <translation>Die indirekten Assists der Person in Ereignissen, in denen die andere im selben Team war.</translation>
    </message>
    <message>
        <source>Betrayals</source>
        <translation>Verrat</translation>
    </message>
    <message>
        <source>The person&apos;s betrayals in events with the other on another team.</source>
        <translation>Wie oft die Person ihr Team in Ereignissen verriet, in denen die andere in einem anderen Team war.</translation>
    </message>
    <message>
        <source>Shared bins</source>
        <translation>Gem. Intervalle</translation>
    </message>
    <message>
        <source>The number of time bins in which the two met.</source>
        <translation>Die Zahl der Zeitintervalle, in denen sich die beiden begegneten.</translation>
    </message>
    <message>
        <source>Shared days</source>
        <translation>Gem. Tage</translation>
    </message>
    <message>
        <source>The number of days on which the two met.</source>
        <translation>Die Zahl der Tage, an denen sich die beiden begegneten.</translation>
    </message>
    <message>
        <source>Occasions</source>
        <translation>Anlässe</translation>
    </message>
    <message>
        <source>Separate times that the two came together. A new one starts after more than 30 minutes.</source>
        <translation>Getrennte Gelegenheiten, bei denen die beiden zusammenkamen. Nach mehr als 30 Minuten beginnt ein neuer Anlass.</translation>
    </message>
    <message>
        <source>Span (s)</source>
        <translation>Spanne (s)</translation>
    </message>
    <message>
        <source>The seconds from their first meeting to their last.</source>
        <translation>Die Sekunden von ihrer ersten bis zu ihrer letzten Begegnung.</translation>
    </message>
    <message>
        <source>Same-team share</source>
        <translation>Anteil selbes Team</translation>
    </message>
    <message>
        <source>The share of their shared events in which they were on one team.</source>
        <translation>Der Anteil ihrer gemeinsamen Ereignisse, in denen sie im selben Team waren.</translation>
    </message>
    <message>
        <source>Group-weighted count</source>
        <translation>Gewichtete Anzahl</translation>
    </message>
    <message>
        <source>Shared events, each divided by the number of others in it (Newman 2001).</source>
        <translation>Gemeinsame Ereignisse, jeweils geteilt durch die Zahl der anderen Beteiligten (Newman 2001).</translation>
    </message>
    <message>
        <source>Association index</source>
        <translation>Assoziationsindex</translation>
    </message>
    <message>
        <source>Shared events, as a share of those in which either took part: the simple ratio index.</source>
        <translation>Gemeinsame Ereignisse als Anteil derer, an denen mindestens eine der beiden Personen teilnahm: der Simple Ratio Index.</translation>
    </message>
    <message>
        <source>−ln of the chance of this many shared events or more, if people met at random in proportion to their activity.</source>
        <translation>−ln der Wahrscheinlichkeit von mindestens so vielen gemeinsamen Ereignissen, wenn sich Personen zufällig und proportional zu ihrer Aktivität begegnen würden.</translation>
    </message>
    <message>
        <source>Mutual rank</source>
        <translation>Gegenseitiger Rang</translation>
    </message>
    <message>
        <source>1 if each is the other&apos;s most frequent contact, and less the lower either ranks: 1 over the geometric mean of the two ranks.</source>
        <translation>1, wenn beide füreinander der häufigste Kontakt sind, und umso weniger, je weiter hinten sie rangieren: der Kehrwert des geometrischen Mittels beider Ränge.</translation>
    </message>
    <message>
        <source>Shared circle</source>
        <translation>Gem. Umfeld</translation>
    </message>
    <message>
        <source>How alike the two people&apos;s 16 most frequent contacts are, from 0 to 1. It is 0 for two who met only once.</source>
        <translation>Wie sehr sich die 16 häufigsten Kontakte der beiden Personen gleichen, von 0 bis 1. Bei nur einer Begegnung ist der Wert 0.</translation>
    </message>
    <message>
        <source>The log has no column for %1, which the feature %2 needs.</source>
        <translation>Das Log hat keine Spalte für %1, die das Merkmal %2 aber braucht.</translation>
    </message>
    <message>
        <source>The project&apos;s table of people lacks the attribute that the feature %1 needs.</source>
        <translation>In der Personentabelle des Projekts fehlt das Attribut, das das Merkmal %1 braucht.</translation>
    </message>
    <message>
        <source>%1 is not a feature. The features are %2.</source>
        <translation>%1 ist kein Merkmal. Die Merkmale sind %2.</translation>
    </message>
    <message>
        <source>%1 is not a label. Use 1 and 0, yes and no, or true and false.</source>
        <translation>%1 ist kein Label. Verwenden Sie 1 und 0, yes und no oder true und false.</translation>
    </message>
    <message>
        <source>%1 and %2 are labelled both as friends and as non-friends.</source>
        <translation>%1 und %2 sind sowohl als Freunde als auch als Nicht-Freunde gelabelt.</translation>
    </message>
    <message>
        <source>Which columns hold the respondent, the person named and, if there is one, the label?</source>
        <translation>Welche Spalten enthalten die befragte Person, die genannte Person und gegebenenfalls das Label?</translation>
    </message>
    <message>
        <source>Or is its layout that of nominations, or a matrix?</source>
        <translation>Oder ist die Datei als Liste von Nennungen oder als Matrix aufgebaut?</translation>
    </message>
    <message>
        <source>Does column %1 say who is a friend? Name it as the label, or choose “none” if every row is a friendship.</source>
        <translation>Gibt Spalte %1 an, wer befreundet ist? Geben Sie sie als Label an oder wählen Sie „none“, wenn jede Zeile eine Freundschaft ist.</translation>
    </message>
    <message>
        <source>No pair is returned, although %L1 people stand in both columns. Does each entry hold both ways, or did only the first person name the second?</source>
        <translation>Keine Nennung wird erwidert, obwohl %L1 Personen in beiden Spalten stehen. Gilt jeder Eintrag in beide Richtungen, oder hat nur die erste Person die zweite genannt?</translation>
    </message>
    <message>
        <source>There are too few respondents to give each half both friends and non-friends.</source>
        <translation>Es gibt zu wenige Befragte, als dass jede Hälfte sowohl Freunde als auch Nicht-Freunde hätte.</translation>
    </message>
    <message>
        <source>None of the labelled pairs that met are friends. Both friends and non-friends are needed.</source>
        <translation>Keines der gelabelten Paare mit Begegnung ist befreundet. Nötig sind sowohl Freunde als auch Nicht-Freunde.</translation>
    </message>
    <message>
        <source>All of the labelled pairs that met are friends. Both friends and non-friends are needed.</source>
        <translation>Alle gelabelten Paare mit Begegnung sind befreundet. Nötig sind sowohl Freunde als auch Nicht-Freunde.</translation>
    </message>
    <message>
        <source>There are too few respondents to train on some and test on others: at least two need a friend in the log, and two a non-friend.</source>
        <translation>Es gibt zu wenige Befragte, um auf einigen zu trainieren und auf anderen zu testen: Mindestens zwei brauchen einen Freund im Log und zwei einen Nicht-Freund.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>The id of the match, meeting or sighting</source>
        <translation>Die ID des Spiels, des Treffens oder der Sichtung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>When it began</source>
        <translation>Wann es begann</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The date, if the time column holds only the time of day</source>
        <translation>Das Datum, falls die Zeitspalte nur die Uhrzeit enthält</translation>
    </message>
    <message>
        <source>Who took part</source>
        <translation>Wer teilnahm</translation>
    </message>
    <message>
        <source>Other person</source>
        <translation>Andere Person</translation>
    </message>
    <message>
        <source>Whom they were in contact with</source>
        <translation>Mit wem die Person Kontakt hatte</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Their side in the event</source>
        <translation>Die Seite der Person im Ereignis</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Where it happened, such as a venue or a playlist</source>
        <translation>Wo es stattfand, etwa ein Treffpunkt oder eine Playlist</translation>
    </message>
    <message>
        <source>How often they helped a teammate directly</source>
        <translation>Wie oft die Person einem Teammitglied direkt half</translation>
    </message>
    <message>
        <source>How often they helped a teammate indirectly</source>
        <translation>Wie oft die Person einem Teammitglied indirekt half</translation>
    </message>
    <message>
        <source>How often they harmed their own team</source>
        <translation>Wie oft die Person dem eigenen Team schadete</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>End date</source>
        <translation>Enddatum</translation>
    </message>
    <message>
        <source>The date, if the end column holds only the time of day</source>
        <translation>Das Datum, falls die Spalte für das Ende nur die Uhrzeit enthält</translation>
    </message>
    <message>
        <source>Which column holds the time?</source>
        <translation>Welche Spalte enthält die Zeit?</translation>
    </message>
    <message>
        <source>Which column holds the person?</source>
        <translation>Welche Spalte enthält die Person?</translation>
    </message>
    <message>
        <source>Is this a log of groups, with events in %1, or of contacts, with the other person in %2? It cannot be both.</source>
        <translation>Ist dies ein Log von Gruppen, mit Ereignissen in %1, oder von Kontakten, mit der anderen Person in %2? Beides zugleich ist nicht möglich.</translation>
    </message>
    <message>
        <source>Which column holds the event, the other person or the place? One of them must show who met.</source>
        <translation>Welche Spalte enthält das Ereignis, die andere Person oder den Ort? Eine davon muss zeigen, wer sich begegnet ist.</translation>
    </message>
    <message>
        <source>Is column %1 an event id, or are these check-ins? Name the event column for the first, or the place column for the second.</source>
        <translation>Ist Spalte %1 eine Ereignis-ID, oder sind dies Check-ins? Geben Sie im ersten Fall die Ereignisspalte an, im zweiten die Ortsspalte.</translation>
    </message>
    <message>
        <source>Is column %1 the one for %2? Name the column for that role.</source>
        <translation>Ist %1 die Spalte für %2? Geben Sie die Spalte für diese Rolle an.</translation>
    </message>
    <message>
        <source>not used: %1</source>
        <translation>nicht verwendet: %1</translation>
    </message>
    <message>
        <source>Ids such as %1 have been rounded by a spreadsheet. Export the log again, with this column as text.</source>
        <translation>IDs wie %1 wurden von einer Tabellenkalkulation gerundet. Exportieren Sie das Log erneut, mit dieser Spalte als Text.</translation>
    </message>
    <message>
        <source>The log&apos;s dates were read in the zone %1, and another zone would move them. Write this file&apos;s dates with their offset, or change the project&apos;s zone in its settings.</source>
        <translation>Die Datumsangaben des Logs wurden in der Zeitzone %1 gelesen; eine andere Zone würde sie verschieben. Schreiben Sie die Datumsangaben dieser Datei mit UTC-Versatz oder ändern Sie die Zeitzone in den Projekteinstellungen.</translation>
    </message>
    <message>
        <source>One person has more than %L1 meetings or assists, which is the limit.</source>
        <translation>Eine Person überschreitet die Grenze von %L1 Begegnungen oder Assists.</translation>
    </message>
    <message>
        <source>%2 cannot be read as a time: the column holds %1.</source>
        <translation>%2 lässt sich nicht als Zeit lesen: Die Spalte enthält %1.</translation>
    </message>
    <message>
        <source>%2 is not a count, which is a whole number from 0 to %L1.</source>
        <translation>%2 ist keine Anzahl, also keine ganze Zahl von 0 bis %L1.</translation>
    </message>
    <message>
        <source>%1 makes the contact longer than a year, which is the limit.</source>
        <translation>Mit %1 überschreitet der Kontakt die Höchstdauer von einem Jahr.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a duration or the end of a contact.</source>
        <translation>%1 lässt sich nicht als Dauer oder Ende eines Kontakts lesen.</translation>
    </message>
    <message>
        <source>The event id is missing: %1.</source>
        <translation>Die Ereignis-ID fehlt: %1.</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>check-ins</source>
        <translation>Check-ins</translation>
    </message>
    <message>
        <source>Day %1, %2</source>
        <translation>Tag %1, %2</translation>
    </message>
    <message>
        <source>With letter case ignored, every contact is with oneself.</source>
        <translation>Wird die Groß-/Kleinschreibung ignoriert, ist jeder Kontakt ein Selbstkontakt.</translation>
    </message>
    <message>
        <source>Measuring the network</source>
        <translation>Netzwerk wird ausgewertet</translation>
    </message>
    <message>
        <source>Writing the network</source>
        <translation>Netzwerk wird geschrieben</translation>
    </message>
    <message>
        <source>Laying out the network</source>
        <translation>Netzwerk wird angeordnet</translation>
    </message>
    <message>
        <source>Another program has changed the project. Open it again.</source>
        <translation>Ein anderes Programm hat das Projekt geändert. Öffnen Sie es erneut.</translation>
    </message>
    <message>
        <source>Indexing the log</source>
        <translation>Log wird indiziert</translation>
    </message>
    <message>
        <source>Finding the strongest pairs</source>
        <translation>Stärkste Paare werden gesucht</translation>
    </message>
    <message>
        <source>One person&apos;s contacts cover more than %L1 bins, which is the limit. Choose wider bins.</source>
        <translation>Die Kontakte einer Person überschreiten die Grenze von %L1 Intervallen. Wählen Sie breitere Intervalle.</translation>
    </message>
    <message>
        <source>Ranking contacts</source>
        <translation>Kontakte werden nach Rang geordnet</translation>
    </message>
    <message>
        <source>Clustering the scores</source>
        <translation>Scores werden geclustert</translation>
    </message>
    <message>
        <source>The log has no columns for the features %1.</source>
        <translation>Das Log hat keine Spalten für die Merkmale %1.</translation>
    </message>
    <message>
        <source>%1 is not a bin width. Give whole seconds from 1s to 366d, such as 10m or 1h.</source>
        <translation>%1 ist keine Intervallbreite. Geben Sie ganze Sekunden von 1s bis 366d an, etwa 10m oder 1h.</translation>
    </message>
    <message>
        <source>%1 is not a maximum lag. Give a length such as 12h or 7d, or “all”.</source>
        <translation>%1 ist kein maximaler Lag. Geben Sie eine Dauer wie 12h oder 7d oder „all“ an.</translation>
    </message>
    <message>
        <source>The maximum lag (%1) is shorter than a bin (%2), so every autocorrelation would be 0.</source>
        <translation>Der maximale Lag (%1) ist kürzer als ein Intervall (%2), daher wäre jede Autokorrelation 0.</translation>
    </message>
    <message>
        <source>Time is cut into bins of this length. A pair is active in a bin if they met in it.</source>
        <translation>Die Zeit wird in Intervalle dieser Länge eingeteilt. Ein Paar ist in einem Intervall aktiv, wenn es sich darin begegnet ist.</translation>
    </message>
    <message>
        <source>Autocorrelation counts pairs of active bins that are at most this far apart.</source>
        <translation>Die Autokorrelation zählt Paare aktiver Intervalle, die höchstens so weit auseinanderliegen.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Days and weekdays are those of this zone. Dates written without a zone are read in it.</source>
        <translation>Tage und Wochentage richten sich nach dieser Zone. Sie gilt auch für Datumsangaben ohne Zone.</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>Signifikanz</translation>
    </message>
    <message>
        <source>Simulating games</source>
        <translation>Spiele werden simuliert</translation>
    </message>
    <message>
        <source>So many games in %L1 days need at least %L2 players.</source>
        <translation>So viele Spiele in %L1 Tagen erfordern mindestens %L2 Spieler.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Times from the start of a study and calendar times cannot be mixed in one log.</source>
        <translation>Zeiten seit Studienbeginn und Kalenderzeiten lassen sich in einem Log nicht mischen.</translation>
    </message>
    <message>
        <source>Storing the log</source>
        <translation>Log wird gespeichert</translation>
    </message>
    <message>
        <source>Sorting events</source>
        <translation>Ereignisse werden sortiert</translation>
    </message>
    <message>
        <source>Reading the stored log</source>
        <translation>Gespeichertes Log wird gelesen</translation>
    </message>
    <message>
        <source>Open survey: everyone whom a respondent met and did not name is a non-friend.</source>
        <translation>Offene Befragung: Alle, denen eine befragte Person begegnet ist, ohne sie zu nennen, sind Nicht-Freunde.</translation>
    </message>
    <message>
        <source>Closed survey: only people in the label file can be non-friends. Pairs with anyone else are unknown.</source>
        <translation>Geschlossene Befragung: Nur Personen in der Labeldatei können Nicht-Freunde sein. Paare mit anderen sind unbekannt.</translation>
    </message>
    <message>
        <source>Only the pairs that have a label of their own are known.</source>
        <translation>Bekannt sind nur die Paare mit eigenem Label.</translation>
    </message>
    <message>
        <source>A pair needs two different people.</source>
        <translation>Ein Paar braucht zwei verschiedene Personen.</translation>
    </message>
    <message>
        <source>Degree match</source>
        <translation>Gradabgleich</translation>
    </message>
    <message>
        <source>Respondents&apos; numbers of ties are spread most like their numbers of friends: the paper&apos;s undersampled tail.</source>
        <translation>Die Beziehungszahlen der Befragten sind möglichst so verteilt wie ihre Freundeszahlen: im Artikel undersampled tail.</translation>
    </message>
    <message>
        <source>No respondent gets more ties than the most friends that anyone named: the paper&apos;s oversampled tail.</source>
        <translation>Keine befragte Person erhält mehr Beziehungen als die höchste genannte Zahl von Freunden: im Artikel oversampled tail.</translation>
    </message>
    <message>
        <source>Best F1</source>
        <translation>Bestes F1</translation>
    </message>
    <message>
        <source>The best balance of precision and recall on the labelled pairs.</source>
        <translation>Das beste Gleichgewicht von Präzision und Recall auf den gelabelten Paaren.</translation>
    </message>
    <message>
        <source>Two clusters</source>
        <translation>Zwei Cluster</translation>
    </message>
    <message>
        <source>Cuts the logarithms of all scores into a low and a high cluster. It needs no labels.</source>
        <translation>Teilt die Logarithmen aller Scores in ein niedriges und ein hohes Cluster. Labels sind nicht nötig.</translation>
    </message>
    <message>
        <source>Beyond chance</source>
        <translation>Überzufällig</translation>
    </message>
    <message>
        <source>Model&apos;s own</source>
        <translation>Modelleigen</translation>
    </message>
    <message>
        <source>Finding ties</source>
        <translation>Beziehungen werden gesucht</translation>
    </message>
    <message>
        <source>The project has no labels, so it is not known which pairs are friends.</source>
        <translation>Das Projekt hat keine Labels, daher ist unbekannt, welche Paare befreundet sind.</translation>
    </message>
    <message>
        <source>There is no person %1 in the log.</source>
        <translation>Im Log gibt es keine Person %1.</translation>
    </message>
    <message>
        <source>Labels set one by one</source>
        <translation>Einzeln gesetzte Labels</translation>
    </message>
    <message>
        <source>The TextGrid is cut short or malformed here.</source>
        <translation>Das TextGrid bricht hier ab oder ist fehlerhaft.</translation>
    </message>
    <message>
        <source>A category needs a number of its own and a name: %1.</source>
        <translation>Eine Kategorie braucht eine eigene Nummer und einen Namen: %1.</translation>
    </message>
    <message>
        <source>%1 is neither X nor empty. Weights are not supported.</source>
        <translation>%1 ist weder X noch leer. Gewichte werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>This entry has categories, but its term is empty: %1.</source>
        <translation>Dieser Eintrag hat Kategorien, aber sein Begriff ist leer: %1.</translation>
    </message>
    <message>
        <source>%1 is not the start and end of a cue.</source>
        <translation>%1 ist nicht Beginn und Ende eines Untertitels.</translation>
    </message>
    <message>
        <source>A table of turns needs a column called text, or columns called start and end.</source>
        <translation>Eine Tabelle von Redebeiträgen braucht eine Spalte namens text oder Spalten namens start und end.</translation>
    </message>
    <message>
        <source>An RTTM turn needs a start, a duration and a speaker.</source>
        <translation>Ein RTTM-Redebeitrag braucht Beginn, Dauer und Sprecher.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
    <message>
        <source>Non-friend</source>
        <translation>Nicht-Freund</translation>
    </message>
    <message>
        <source>A figure&apos;s name must end in .pdf, .svg or .png.</source>
        <translation>Der Dateiname einer Abbildung muss auf .pdf, .svg oder .png enden.</translation>
    </message>
    <message>
        <source>Choose each column&apos;s role under its name.</source>
        <translation>Wählen Sie die Rolle jeder Spalte unter ihrem Namen.</translation>
    </message>
    <message>
        <source>Choose under “Dates”.</source>
        <translation>Wählen Sie unter „Datumsformat“.</translation>
    </message>
    <message>
        <source>Choose under “Unit of times”.</source>
        <translation>Wählen Sie unter „Zeiteinheit“.</translation>
    </message>
    <message>
        <source>Choose under “Encoding”.</source>
        <translation>Wählen Sie unter „Kodierung“.</translation>
    </message>
    <message>
        <source>Correct the file, or tick “Skip bad rows”.</source>
        <translation>Korrigieren Sie die Datei oder aktivieren Sie „Fehlerzeilen auslassen“.</translation>
    </message>
    <message>
        <source>Choose under “Direction”.</source>
        <translation>Wählen Sie unter „Richtung“.</translation>
    </message>
    <message>
        <source>Drawing the figures</source>
        <translation>Abbildungen werden gezeichnet</translation>
    </message>
    <message>
        <source>Making the report</source>
        <translation>Bericht wird erstellt</translation>
    </message>
    <message>
        <source>UTF-8 or UTF-16</source>
        <translation>UTF-8 oder UTF-16</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>Westlich (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>Mitteleuropäisch (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Kyrillisch (windows-1251)</translation>
    </message>
    <message>
        <source>Mac Roman</source>
        <translation>Mac Roman</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japanisch (Shift JIS)</translation>
    </message>
    <message>
        <source>Chinese (GB 18030)</source>
        <translation>Chinesisch (GB 18030)</translation>
    </message>
    <message>
        <source>Chinese (Big5)</source>
        <translation>Chinesisch (Big5)</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>Koreanisch (EUC-KR)</translation>
    </message>
    <message>
        <source>UTF-16 without a mark</source>
        <translation>UTF-16 ohne BOM</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>The event at %1 has more than %L2 rows, which is the limit. Is the right column used for the event or place?</source>
        <translation>Das Ereignis um %1 hat mehr als %L2 Zeilen; das ist die Grenze. Wird die richtige Spalte für Ereignis oder Ort verwendet?</translation>
    </message>
    <message>
        <source>%1: the mean and standard deviation over the repeats. The line is the baseline.</source>
        <translation>%1: Mittelwert und Standardabweichung über die Wiederholungen. Die Linie ist die Baseline.</translation>
    </message>
    <message>
        <source>Significance is a screen for pairs who met far more often than chance allows. Not all of them are friends: colleagues and neighbours pass it too.</source>
        <translation>Signifikanz siebt Paare aus, die sich weit öfter als zufällig begegnet sind. Nicht alle sind Freunde: Auch Kollegen und Nachbarn sind darunter.</translation>
    </message>
    <message>
        <source>Any other</source>
        <translation>Übrige</translation>
    </message>
    <message>
        <source>Repeated, or with oneself</source>
        <translation>Doppelt oder mit sich selbst</translation>
    </message>
    <message>
        <source>Repeated contact</source>
        <translation>Doppelter Kontakt</translation>
    </message>
    <message>
        <source>Features were extracted from the listed files, after Table 1 of Frommel et al. (2020). Speech and blinks come from Tiescope&apos;s own detectors unless other tools&apos; times or scores were given, and the notices under Study name the word lists and the expression model.</source>
        <translation>Die Merkmale wurden nach Tabelle 1 von Frommel et al. (2020) aus den genannten Dateien extrahiert. Sprechen und Lidschlag stammen von Tiescopes eigenen Detektoren, sofern keine Zeiten oder Scores anderer Werkzeuge vorlagen; die Hinweise unter Studie nennen die Wortlisten und das Mimikmodell.</translation>
    </message>
    <message>
        <source>Streams without features: %L1. The notes on each dyad say why.</source>
        <translation>Datenströme ohne Merkmale: %L1. Die Hinweise zur jeweiligen Dyade nennen den Grund.</translation>
    </message>
    <message>
        <source>A row for each stream that was recorded. Expressions are shown where they score over 50.</source>
        <translation>Eine Zeile je aufgezeichnetem Datenstrom. Mimik wird gezeigt, wo ihr Score über 50 liegt.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>People: %1. Columns that become attributes: %2.</source>
        <translation>Personen: %1. Spalten, die zu Attributen werden: %2.</translation>
    </message>
    <message>
        <source>A feature, combined or significance (default: combined, or significance without informative labels; autocorrelation with one of the paper&apos;s rules)</source>
        <translation>Ein Merkmal, combined oder significance (Standard: combined, ohne aussagekräftige Labels significance; autocorrelation bei einer Regel des Artikels)</translation>
    </message>
    <message>
        <source>Overwrite existing files</source>
        <translation>Vorhandene Dateien überschreiben</translation>
    </message>
    <message>
        <source>The project&apos;s zone, in which dates without one are read (default: that of the dates&apos; offsets, or UTC)</source>
        <translation>Die Zeitzone des Projekts, in der Datumsangaben ohne Zone gelesen werden (Standard: die Zone ihrer Offsets, sonst UTC)</translation>
    </message>
    <message>
        <source>The lowest and the highest possible answer, such as 1-7</source>
        <translation>Die niedrigste und die höchste mögliche Antwort, z. B. 1-7</translation>
    </message>
    <message>
        <source>Name the zone whose days count with --time-zone, as in --time-zone Europe/Berlin or UTC.</source>
        <translation>Nennen Sie mit --time-zone die Zone, deren Tage zählen, etwa --time-zone Europe/Berlin oder UTC.</translation>
    </message>
    <message>
        <source>Choose another path, or overwrite it with --force.</source>
        <translation>Wählen Sie einen anderen Pfad, oder überschreiben Sie die Datei mit --force.</translation>
    </message>
    <message>
        <source>List the study&apos;s missing recordings, or find them in a folder</source>
        <translation>Fehlende Aufnahmen der Studie auflisten oder in einem Ordner suchen</translation>
    </message>
    <message>
        <source>The folder to search, with its subfolders</source>
        <translation>Der zu durchsuchende Ordner, samt Unterordnern</translation>
    </message>
    <message>
        <source>A .dic or .dicx file of your own, or default for the English lists</source>
        <translation>Eine eigene .dic- oder .dicx-Datei, oder default für die englischen Listen</translation>
    </message>
    <message>
        <source>An .onnx file, a folder with one, none, or default for the downloaded model</source>
        <translation>Eine .onnx-Datei, ein Ordner mit einer solchen, none, oder default für das heruntergeladene Modell</translation>
    </message>
    <message>
        <source>Of transcripts and dictionary, such as windows-1252, or default for Unicode</source>
        <translation>Von Transkripten und Wörterbuch, etwa windows-1252, oder default für Unicode</translation>
    </message>
    <message>
        <source>Compute Tiescope&apos;s added features too (default)</source>
        <translation>Auch die zusätzlichen Merkmale von Tiescope berechnen (Standard)</translation>
    </message>
    <message>
        <source>Use the default, not the project&apos;s setting, for each option not given</source>
        <translation>Für jede nicht angegebene Option den Standard statt der Einstellung des Projekts verwenden</translation>
    </message>
    <message>
        <source>F1 keeping all</source>
        <translation>F1 mit allen Paaren</translation>
    </message>
    <message>
        <source>The F1 of taking every labelled pair that met for a tie. A threshold is useful only if it beats this.</source>
        <translation>Der F1-Wert, wenn jedes gelabelte Paar, das sich traf, als Beziehung gilt. Eine Schwelle nützt nur, wenn sie ihn übertrifft.</translation>
    </message>
    <message>
        <source>Recall of all friends</source>
        <translation>Recall aller Freunde</translation>
    </message>
    <message>
        <source>The share of friends who pass, when friends who never met in the log count as missed.</source>
        <translation>Der Anteil der Freunde über der Schwelle, wenn Freunde, die sich im Log nie trafen, als verfehlt zählen.</translation>
    </message>
    <message>
        <source>The rated rows that have a value of the set. The result is computed on these alone.</source>
        <translation>Die bewerteten Zeilen, die einen Wert des Satzes haben. Das Ergebnis wird nur auf ihnen berechnet.</translation>
    </message>
    <message>
        <source>How much likelier the results are if the model beats the baseline than if it does not, for this result considered alone.</source>
        <translation>Wie viel wahrscheinlicher die Ergebnisse sind, wenn das Modell die Baseline übertrifft, als wenn nicht, für dieses Ergebnis allein betrachtet.</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>The lowest Bayes factor among priors of width 0.5, 0.707 and 1.414, divided by the number of results of both tasks, because one of many results can be high by chance.</source>
        <translation>Der kleinste Bayes-Faktor bei Priors der Breite 0,5, 0,707 und 1,414, geteilt durch die Zahl der Ergebnisse beider Aufgaben, denn eines von vielen Ergebnissen kann zufällig hoch sein.</translation>
    </message>
    <message>
        <source>The grade of the adjusted Bayes factor. A low one says that this model failed, not that there is no effect.</source>
        <translation>Die Stufe des korrigierten Bayes-Faktors. Ein kleiner Faktor besagt, dass dieses Modell versagt hat, nicht dass es keinen Effekt gibt.</translation>
    </message>
    <message>
        <source>%1 (%L2 rows)</source>
        <translation>%1 (%L2 Zeilen)</translation>
    </message>
    <message>
        <source>People recur across dyads. Nobody who is tested is trained on, and the evidence allows for dyads that share a person.</source>
        <translation>Personen kommen in mehreren Dyaden vor. Wer getestet wird, geht nicht ins Training ein, und die Evidenz berücksichtigt Dyaden mit einer gemeinsamen Person.</translation>
    </message>
    <message>
        <source>Ids that differ from another only in spelling, such as letter case, and count as the same person: %L1.</source>
        <translation>IDs, die sich von einer anderen nur in der Schreibweise unterscheiden, etwa in Groß- und Kleinschreibung, und als dieselbe Person zählen: %L1.</translation>
    </message>
    <message>
        <source>Rows that repeat the values of a row with another id, and count as the same person: %L1.</source>
        <translation>Zeilen, die die Werte einer Zeile mit anderer ID wiederholen und als dieselbe Person zählen: %L1.</translation>
    </message>
    <message>
        <source>Results that the grades allow for</source>
        <translation>In den Stufen berücksichtigte Ergebnisse</translation>
    </message>
    <message>
        <source>Sets whose rows cover too few separate dyads, or only one rating or class, for a score: %1.</source>
        <translation>Sätze, deren Zeilen für einen Score zu wenige getrennte Dyaden oder nur eine Bewertung oder Klasse umfassen: %1.</translation>
    </message>
    <message>
        <source>Rows without a prediction, because they have none of the model&apos;s features or a value far outside the training range: %L1.</source>
        <translation>Zeilen ohne Vorhersage, weil sie keines der Merkmale des Modells oder einen Wert weit außerhalb des Trainingsbereichs haben: %L1.</translation>
    </message>
    <message>
        <source>This model file does not record how its features were made, so only their means and standard deviations were checked. Train the model again to add the record.</source>
        <translation>Diese Modelldatei hält nicht fest, wie ihre Merkmale entstanden sind; daher wurden nur deren Mittelwerte und Standardabweichungen geprüft. Trainieren Sie das Modell erneut, um diese Angaben zu ergänzen.</translation>
    </message>
    <message>
        <source>The chance that a friend is ranked above a non-friend, among respondents whom the model has not seen, as a mean over the test halves. Guessing gives 0.5.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Freund vor einem Nicht-Freund steht, unter Befragten, die das Modell nicht gesehen hat, im Mittel über die Testhälften. Raten ergibt 0,5.</translation>
    </message>
    <message>
        <source>Curve area</source>
        <translation>Kurvenfläche</translation>
    </message>
    <message>
        <source>The area under the ROC curve that is drawn, which pools all labelled pairs.</source>
        <translation>Die Fläche unter der gezeichneten ROC-Kurve, die alle gelabelten Paare zusammenfasst.</translation>
    </message>
    <message>
        <source>The combined model ranks the labelled friends no better than chance, so the default network does not use it.</source>
        <translation>Das kombinierte Modell erkennt die gelabelten Freunde nicht besser als der Zufall. Das Standardnetzwerk verwendet es daher nicht.</translation>
    </message>
    <message>
        <source>Days are those of the zone %1.</source>
        <translation>Es gelten die Tage der Zone %1.</translation>
    </message>
    <message>
        <source>The labels do not choose the default threshold: they are too few, or this score ranks their friends no better than chance.</source>
        <translation>Die Labels bestimmen die Standardschwelle nicht: Es sind zu wenige, oder dieser Score erkennt ihre Freunde nicht besser als der Zufall.</translation>
    </message>
    <message>
        <source>The friends that respondents named and met, beside the ties inferred for them among the same labelled pairs.</source>
        <translation>Die Freunde, die Befragte nannten und trafen, neben den Beziehungen, die für sie unter denselben gelabelten Paaren erschlossen wurden.</translation>
    </message>
    <message>
        <source>The analysis was repeated with other bin widths and maximum lags, one setting at a time. The rule chose the threshold anew for each.</source>
        <translation>Die Analyse wurde mit anderen Intervallbreiten und maximalen Lags wiederholt, je eine Einstellung auf einmal. Die Regel wählte die Schwelle jedes Mal neu.</translation>
    </message>
    <message>
        <source>Affiliation was predicted from the features of Frommel et al. (2020) in nested cross-validation. Dyads stayed whole, and imputation, selection and tuning saw only the training folds. Bayes factors compare each dyad&apos;s held-out loss with that of a baseline. Each set was evaluated on the rows that have it, and grades are adjusted for the number of results.</source>
        <translation>Die Verbundenheit wurde aus den Merkmalen von Frommel et al. (2020) in verschachtelter Kreuzvalidierung vorhergesagt. Dyaden blieben ungeteilt, und Imputation, Auswahl und Optimierung nutzten nur die Trainingsfolds. Die Bayes-Faktoren vergleichen den Verlust jeder Dyade auf Testdaten mit dem einer Baseline. Jeder Satz wurde auf den Zeilen ausgewertet, die ihn haben, und die Stufen sind für die Zahl der Ergebnisse korrigiert.</translation>
    </message>
    <message>
        <source>Friends found against non-friends mistaken for friends, as the threshold moves. In brackets: the area under each curve, over all labelled pairs.</source>
        <translation>Gefundene Freunde gegen fälschlich als Freunde erkannte Nicht-Freunde, während die Schwelle wandert. In Klammern: die Fläche unter der Kurve, über alle gelabelten Paare.</translation>
    </message>
    <message>
        <source>How many predicted friends are friends, against how many friends are found. In brackets: the area under each curve, over all labelled pairs.</source>
        <translation>Wie viele vorhergesagte Freunde Freunde sind, gegen den Anteil der gefundenen Freunde. In Klammern: die Fläche unter der Kurve, über alle gelabelten Paare.</translation>
    </message>
    <message>
        <source>A saved model applies only to the bin width and maximum lag that it was trained with, so these cannot be varied.</source>
        <translation>Ein gespeichertes Modell gilt nur für die Intervallbreite und den maximalen Lag seines Trainings. Diese lassen sich daher nicht variieren.</translation>
    </message>
    <message>
        <source>Missing files</source>
        <translation>Fehlende Dateien</translation>
    </message>
    <message>
        <source>Found at</source>
        <translation>Gefunden unter</translation>
    </message>
    <message>
        <source>Files located</source>
        <translation>Gefundene Dateien</translation>
    </message>
    <message>
        <source>Files still missing</source>
        <translation>Weiterhin fehlende Dateien</translation>
    </message>
    <message>
        <source>Rows without a value. Models fill these in, unless the row has no value of the set.</source>
        <translation>Zeilen ohne Wert. Die Modelle ergänzen ihn, außer wenn die Zeile keinen Wert des Satzes hat.</translation>
    </message>
    <message>
        <source>(withheld)</source>
        <translation>(zurückgehalten)</translation>
    </message>
    <message>
        <source>Slurm&apos;s %1 was not found. For another scheduler, plan the run with --no-submit.</source>
        <translation>Slurms %1 wurde nicht gefunden. Für einen anderen Scheduler planen Sie den Lauf mit --no-submit.</translation>
    </message>
    <message>
        <source>Slurm&apos;s %1 failed: %2</source>
        <translation>Slurms %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Another process is submitting this run, or its directory is not writable.</source>
        <translation>Ein anderer Prozess reicht diesen Lauf gerade ein, oder sein Verzeichnis ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>Jobs still queued</source>
        <translation>Noch eingereihte Jobs</translation>
    </message>
    <message>
        <source>Nothing was submitted, since jobs of this run are still pending or running.</source>
        <translation>Es wurde nichts eingereicht, da Jobs dieses Laufs noch warten oder laufen.</translation>
    </message>
    <message>
        <source>There are too few dyads once duplicates and meetings of the same two people count as one: %1, where models need at least %2.</source>
        <translation>Es gibt zu wenige Dyaden, wenn Duplikate und Treffen derselben zwei Personen als eine zählen: %1; Modelle brauchen mindestens %2.</translation>
    </message>
    <message>
        <source>Kept from the previous import: %1.</source>
        <translation>Vom vorigen Import übernommen: %1.</translation>
    </message>
    <message>
        <source>Columns that were chosen in the previous import, and that this table lacks: %1.</source>
        <translation>Spalten, die beim vorigen Import gewählt waren und in dieser Tabelle fehlen: %1.</translation>
    </message>
    <message>
        <source>The model&apos;s features were extracted from recordings, and the study&apos;s are table columns.</source>
        <translation>Die Merkmale des Modells wurden aus Aufnahmen extrahiert, die der Studie sind Tabellenspalten.</translation>
    </message>
    <message>
        <source>The model&apos;s features were table columns, and the study&apos;s are extracted from recordings.</source>
        <translation>Die Merkmale des Modells waren Tabellenspalten, die der Studie sind aus Aufnahmen extrahiert.</translation>
    </message>
    <message>
        <source>The set %1 was extracted with %2 for the model, and with %3 for the study.</source>
        <translation>Der Satz %1 wurde für das Modell mit %2 extrahiert, für die Studie mit %3.</translation>
    </message>
    <message>
        <source>Most values of %1 are not among the model&apos;s categories: %2.</source>
        <translation>Die meisten Werte von %1 gehören nicht zu den Kategorien des Modells: %2.</translation>
    </message>
    <message>
        <source>%1 ranges from %2 to %3, but had a mean of %4 and a standard deviation of %5 in training.</source>
        <translation>%1 reicht von %2 bis %3, hatte im Training aber den Mittelwert %4 und die Standardabweichung %5.</translation>
    </message>
    <message>
        <source>%1 ranges from %2 to %3, but from %4 to %5 in training.</source>
        <translation>%1 reicht von %2 bis %3, im Training aber von %4 bis %5.</translation>
    </message>
    <message>
        <source>The study does not fit the model in %L1 of its features: %2. %3 Use the model&apos;s units and extraction settings, or train a model on features like the study&apos;s.</source>
        <translation>Die Studie passt in %L1 ihrer Merkmale nicht zum Modell: %2. %3 Verwenden Sie die Einheiten und Extraktionseinstellungen des Modells, oder trainieren Sie ein Modell auf Merkmalen wie denen der Studie.</translation>
    </message>
    <message>
        <source>The scale %1 is not a range from the lowest to the highest possible answer, such as 1-7.</source>
        <translation>Die Skala %1 ist kein Bereich von der niedrigsten bis zur höchsten möglichen Antwort, wie z. B. 1-7.</translation>
    </message>
    <message>
        <source>The table lacks these items of the previous import&apos;s scale: %1. Choose the item columns again.</source>
        <translation>In der Tabelle fehlen diese Items der Skala des vorigen Imports: %1. Wählen Sie die Spalten der Items erneut.</translation>
    </message>
    <message>
        <source>The answer %1 of %2 in dyad %3 is outside the scale %4. Correct the answer or the scale, or declare the value as a marker of missing values.</source>
        <translation>Die Antwort %1 von %2 in Dyade %3 liegt außerhalb der Skala %4. Korrigieren Sie die Antwort oder die Skala, oder geben Sie den Wert als Kennzeichen fehlender Werte an.</translation>
    </message>
    <message>
        <source>Reversing items requires the range of the scale, and answers from %1 to %2 do not determine it. Give the lowest and the highest possible answer, such as 1-7, with --scale or in the field Scale.</source>
        <translation>Zum Umpolen von Items wird der Bereich der Skala benötigt, und Antworten von %1 bis %2 legen ihn nicht fest. Geben Sie die niedrigste und die höchste mögliche Antwort an, z. B. 1-7, mit --scale oder im Feld Skala.</translation>
    </message>
    <message>
        <source>Items were reversed on a scale from %1 to %2.</source>
        <translation>Items wurden auf einer Skala von %1 bis %2 umgepolt.</translation>
    </message>
    <message>
        <source>The set %1 has values in %L2 rated rows of %L3 dyads. A model needs at least %4 dyads, whose ratings or classes differ.</source>
        <translation>Der Satz %1 hat Werte in %L2 bewerteten Zeilen aus %L3 Dyaden. Ein Modell braucht mindestens %4 Dyaden, deren Bewertungen oder Klassen sich unterscheiden.</translation>
    </message>
    <message>
        <source>The file names dyads or sessions, and %1 is not among them.</source>
        <translation>Die Datei nennt Dyaden oder Sitzungen, doch %1 ist nicht darunter.</translation>
    </message>
    <message>
        <source>In %1 of the recording, the face is missing or there are too few frames a second for blinks.</source>
        <translation>In %1 der Aufnahme fehlt das Gesicht, oder es gibt zu wenige Frames pro Sekunde für Lidschläge.</translation>
    </message>
    <message>
        <source>The expressions are scored by %1, and most of the study&apos;s by %2. Scores of two tools are not comparable.</source>
        <translation>Die Mimik ist mit %1 bewertet, im größten Teil der Studie aber mit %2. Scores zweier Werkzeuge sind nicht vergleichbar.</translation>
    </message>
    <message>
        <source>The file has several faces. Give each person a file of their own face.</source>
        <translation>Die Datei enthält mehrere Gesichter. Geben Sie für jede Person eine Datei mit ihrem eigenen Gesicht an.</translation>
    </message>
    <message>
        <source>The file, or a copy of it, is listed for two people and has one face. List it only for the person whose face it is.</source>
        <translation>Die Datei oder eine Kopie davon ist bei zwei Personen angegeben und enthält nur ein Gesicht. Geben Sie sie nur bei der Person an, deren Gesicht sie zeigt.</translation>
    </message>
    <message>
        <source>The transcript has no speaker %1. Give this person&apos;s name in it in the column speaker.</source>
        <translation>Das Transkript hat keinen Sprecher %1. Geben Sie in der Spalte speaker an, wie diese Person darin heißt.</translation>
    </message>
    <message>
        <source>Other speakers than this person: %L1.</source>
        <translation>Weitere Sprecher außer dieser Person: %L1.</translation>
    </message>
    <message>
        <source>The words were counted with another dictionary than most of the study&apos;s, and the transcript cannot be read again.</source>
        <translation>Die Wörter wurden mit einem anderen Wörterbuch gezählt als im größten Teil der Studie, und das Transkript kann nicht neu gelesen werden.</translation>
    </message>
    <message>
        <source>The track ends at %L1 s, and the partner speaks until %L2 s. Is it truncated, or does it need an offset?</source>
        <translation>Die Spur endet bei %L1 s, der Partner spricht aber bis %L2 s. Ist sie abgeschnitten, oder braucht sie einen Versatz?</translation>
    </message>
    <message>
        <source>Speech is measured from %L1 s to %L2 s, the time that all its sources cover.</source>
        <translation>Das Sprechen wird von %L1 s bis %L2 s gemessen, also in der Zeit, die alle Quellen abdecken.</translation>
    </message>
    <message>
        <source>The file counts as it was last read.</source>
        <translation>Die Datei zählt mit dem zuletzt gelesenen Stand.</translation>
    </message>
    <message>
        <source>Words keep the counts of an earlier extraction, because the transcripts or the dictionary are missing.</source>
        <translation>Die Wörter behalten die Zählung einer früheren Extraktion, da die Transkripte oder das Wörterbuch fehlen.</translation>
    </message>
    <message>
        <source>Expressions keep the scores of an earlier extraction, because the videos or the model are missing.</source>
        <translation>Die Mimik behält die Scores einer früheren Extraktion, da die Videos oder das Modell fehlen.</translation>
    </message>
    <message>
        <source>The file is not valid for its column. An extraction reports the cause.</source>
        <translation>Die Datei ist für ihre Spalte nicht gültig. Eine Extraktion nennt die Ursache.</translation>
    </message>
    <message>
        <source>The transcript&apos;s speakers are %1.</source>
        <translation>Die Sprecher im Transkript sind %1.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>%1 is missing, so its words cannot be counted with this dictionary, and a feature must not mix two. Locate the file, keep the previous dictionary, or remove the file from the study&apos;s table.</source>
        <translation>%1 fehlt, daher lassen sich die Wörter darin nicht mit diesem Wörterbuch zählen, und ein Merkmal darf nicht zwei Wörterbücher mischen. Suchen Sie die Datei, behalten Sie das bisherige Wörterbuch, oder entfernen Sie die Datei aus der Tabelle der Studie.</translation>
    </message>
    <message>
        <source>%1 is missing, so its expressions cannot be scored with this model, and a feature must not mix two. Locate the file, keep the previous model, or remove the file from the study&apos;s table.</source>
        <translation>%1 fehlt, daher lässt sich die Mimik darin nicht mit diesem Modell bewerten, und ein Merkmal darf nicht zwei Modelle mischen. Suchen Sie die Datei, behalten Sie das bisherige Modell, oder entfernen Sie die Datei aus der Tabelle der Studie.</translation>
    </message>
    <message>
        <source>Checking the recordings for changes</source>
        <translation>Aufnahmen werden auf Änderungen geprüft</translation>
    </message>
    <message>
        <source>The dictionary %1 does not exist. Locate it, choose another, or go back to the English lists.</source>
        <translation>Das Wörterbuch %1 existiert nicht. Suchen Sie es, wählen Sie ein anderes, oder kehren Sie zu den englischen Listen zurück.</translation>
    </message>
    <message>
        <source>The expression model %1 does not exist. Locate it, or choose another or none.</source>
        <translation>Das Mimikmodell %1 existiert nicht. Suchen Sie es, oder wählen Sie ein anderes oder keines.</translation>
    </message>
    <message>
        <source>The file %1 already exists, and was not overwritten.</source>
        <translation>Die Datei %1 existiert bereits und wurde nicht überschrieben.</translation>
    </message>
    <message>
        <source>The picture is frozen for %L1 s, which count as frames without a face.</source>
        <translation>Das Bild ist %L1 s lang eingefroren; diese Zeit zählt als Frames ohne Gesicht.</translation>
    </message>
    <message>
        <source>The project&apos;s file system does not support file locks, without which a project can be corrupted. Move the project to a local disk, or mount the file system with locking.</source>
        <translation>Das Dateisystem des Projekts unterstützt keine Dateisperren, ohne die ein Projekt beschädigt werden kann. Verschieben Sie das Projekt auf einen lokalen Datenträger, oder binden Sie das Dateisystem mit Sperren ein.</translation>
    </message>
    <message>
        <source>The project cannot be read or written: %1. It is unchanged.</source>
        <translation>Das Projekt kann nicht gelesen oder geschrieben werden: %1. Es ist unverändert.</translation>
    </message>
    <message>
        <source>With pseudonyms, values that come near to identifying a person are withheld from these attributes: %1.</source>
        <translation>Mit Pseudonymen werden in diesen Attributen Werte zurückgehalten, die eine Person nahezu identifizieren: %1.</translation>
    </message>
    <message>
        <source>These dates are written in the zone %1, but the log&apos;s earlier dates have no offset and were read as UTC. Choose the project&apos;s zone in its settings, and import again.</source>
        <translation>Diese Datumsangaben stehen in der Zone %1, aber die früheren des Logs haben keinen Offset und wurden als UTC gelesen. Wählen Sie die Zeitzone in den Einstellungen des Projekts, und importieren Sie erneut.</translation>
    </message>
    <message>
        <source>In %1 the mark can stand before decimals or group thousands, and no other number in the file shows which. Save the column without grouping.</source>
        <translation>In %1 kann das Zeichen Dezimalstellen oder Tausender abtrennen, und keine andere Zahl der Datei zeigt, was gilt. Speichern Sie die Spalte ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The log, the survey and the friendships each need a path of their own.</source>
        <translation>Log, Befragung und Freundschaften brauchen je einen eigenen Pfad.</translation>
    </message>
    <message>
        <source>The dates are written with the offsets of several time zones (%1), so it is unclear when a day begins.</source>
        <translation>Die Datumsangaben tragen die Offsets mehrerer Zeitzonen (%1). Daher ist unklar, wann ein Tag beginnt.</translation>
    </message>
    <message>
        <source>Choose under “Time zone”.</source>
        <translation>Wählen Sie unter „Zeitzone“.</translation>
    </message>
    <message>
        <source>The recordings give no features until “dyads extract” has processed them.</source>
        <translation>Die Aufnahmen liefern erst Merkmale, wenn „dyads extract“ sie ausgewertet hat.</translation>
    </message>
    <message>
        <source>Specify the columns with --person, --other and --label, or with --layout.</source>
        <translation>Geben Sie die Spalten mit --person, --other und --label oder mit --layout an.</translation>
    </message>
    <message>
        <source>Specify the date order with --time-format dmy, mdy or ymd.</source>
        <translation>Legen Sie die Datumsreihenfolge mit --time-format dmy, mdy oder ymd fest.</translation>
    </message>
    <message>
        <source>Specify the unit with --time-unit s, ms, us, ns, min, h or d. For a spreadsheet&apos;s day numbers, use --time-format excel.</source>
        <translation>Geben Sie die Einheit mit --time-unit s, ms, us, ns, min, h oder d an. Für Tageszahlen einer Tabellenkalkulation verwenden Sie --time-format excel.</translation>
    </message>
    <message>
        <source>Specify the direction with --undirected or --directed.</source>
        <translation>Legen Sie die Richtung mit --undirected oder --directed fest.</translation>
    </message>
    <message>
        <source>Specify the columns with --person, --dyad, --partner, --outcome or --items.</source>
        <translation>Geben Sie die Spalten mit --person, --dyad, --partner, --outcome oder --items an.</translation>
    </message>
    <message>
        <source>Run the missing shards with “cluster shard”, and merge again.</source>
        <translation>Führen Sie die fehlenden Shards mit „cluster shard“ aus und wiederholen Sie das Zusammenführen.</translation>
    </message>
    <message>
        <source>The feature %1 has no time series. Features with a time series: %2.</source>
        <translation>Das Merkmal %1 hat keine Zeitreihe. Merkmale mit Zeitreihe: %2.</translation>
    </message>
    <message>
        <source>There is not enough memory for this operation.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht aus.</translation>
    </message>
    <message>
        <source>The file is not the plan of a cluster run.</source>
        <translation>Die Datei ist nicht der Plan eines Cluster-Laufs.</translation>
    </message>
    <message>
        <source>The directory holds a run with other data or options. Choose another folder with --folder.</source>
        <translation>Das Verzeichnis enthält einen Lauf mit anderen Daten oder Optionen. Wählen Sie mit --folder einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The project&apos;s data have changed since this run was planned. Start a new run.</source>
        <translation>Die Daten des Projekts haben sich geändert, seit dieser Lauf geplant wurde. Starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Features have not been extracted from the recordings yet.</source>
        <translation>Aus den Aufnahmen wurden noch keine Merkmale extrahiert.</translation>
    </message>
    <message>
        <source>Tracking the face</source>
        <translation>Gesicht wird verfolgt</translation>
    </message>
    <message>
        <source>Analysing the audio</source>
        <translation>Ton wird ausgewertet</translation>
    </message>
    <message>
        <source>The file has no channel %1. Its channel count is %2.</source>
        <translation>Die Datei hat keinen Kanal %1. Ihre Kanalanzahl ist %2.</translation>
    </message>
    <message>
        <source>The recording has too little data to compute the feature.</source>
        <translation>Die Aufnahme enthält zu wenige Daten, um das Merkmal zu berechnen.</translation>
    </message>
    <message>
        <source>The cell in the study&apos;s table is empty.</source>
        <translation>Das Feld in der Tabelle der Studie ist leer.</translation>
    </message>
    <message>
        <source>The face scores have no eye closure values.</source>
        <translation>Die Gesichtsscores enthalten keine Werte zum Lidschluss.</translation>
    </message>
    <message>
        <source>The game log has both roles in round %1. A log of two people needs a column person.</source>
        <translation>Das Spiel-Log enthält in Runde %1 beide Rollen. Ein Log zweier Personen braucht eine Spalte person.</translation>
    </message>
    <message>
        <source>Both people share the transcript, but it does not say who speaks.</source>
        <translation>Das Transkript gilt für beide Personen, gibt aber nicht an, wer spricht.</translation>
    </message>
    <message>
        <source>Both people are given as the transcript&apos;s speaker %1.</source>
        <translation>Für beide Personen ist derselbe Sprecher %1 angegeben.</translation>
    </message>
    <message>
        <source>The file has no channel %1, only %2.</source>
        <translation>Die Datei hat keinen Kanal %1, sondern nur %2.</translation>
    </message>
    <message>
        <source>The file has no rows that can be used.</source>
        <translation>Die Datei hat keine verwendbaren Zeilen.</translation>
    </message>
    <message>
        <source>The recording is longer than %1 hours, which is the limit.</source>
        <translation>Die Aufnahme überschreitet die Grenze von %1 Stunden.</translation>
    </message>
    <message>
        <source>The actions that count are gem, push_horizontal and push_vertical, but the log has %1.</source>
        <translation>Gezählt werden die Aktionen gem, push_horizontal und push_vertical, das Log enthält aber %1.</translation>
    </message>
    <message>
        <source>The project has no valid trace of this file.</source>
        <translation>Das Projekt enthält keine gültige Auswertung dieser Datei.</translation>
    </message>
    <message>
        <source>Processing the recordings</source>
        <translation>Aufnahmen werden ausgewertet</translation>
    </message>
    <message>
        <source>The file is not a Tiescope model of affiliation, or it is damaged.</source>
        <translation>Die Datei ist kein Tiescope-Modell für Verbundenheit oder ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 occurs twice in dyad %2. Each meeting needs a dyad id of its own, and each person one row in it.</source>
        <translation>%1 steht zweimal in Dyade %2. Jedes Treffen braucht eine eigene Dyaden-ID und jede Person genau eine Zeile darin.</translation>
    </message>
    <message>
        <source>The column has more than %1 different texts, which is the limit for a category. Is it an id or free text?</source>
        <translation>Die Spalte hat mehr als %1 verschiedene Texte und überschreitet damit die Grenze für eine Kategorie. Enthält sie IDs oder Freitext?</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The file was saved by a newer version of Tiescope.</source>
        <translation>Die Datei wurde mit einer neueren Version von Tiescope gespeichert.</translation>
    </message>
    <message>
        <source>The file is a project or another database, and will not be overwritten.</source>
        <translation>Die Datei ist ein Projekt oder eine andere Datenbank und wird nicht überschrieben.</translation>
    </message>
    <message>
        <source>The file is one of the inputs, and will not be overwritten.</source>
        <translation>Die Datei ist eine der Eingaben und wird nicht überschrieben.</translation>
    </message>
    <message>
        <source>The file is not valid %1.</source>
        <translation>Die Datei ist kein gültiges %1.</translation>
    </message>
    <message>
        <source>The file is compressed with bzip2, xz or 7-Zip. Decompress it first; gzip and zstd are read directly.</source>
        <translation>Die Datei ist mit bzip2, xz oder 7-Zip gepackt. Entpacken Sie sie zuerst; gzip und zstd werden direkt gelesen.</translation>
    </message>
    <message>
        <source>The file is in %1 format, not text. Export it as CSV.</source>
        <translation>Dies ist eine Datendatei von %1, kein Text. Exportieren Sie sie als CSV.</translation>
    </message>
    <message>
        <source>The file is a database, not text. Export the table as CSV.</source>
        <translation>Die Datei ist eine Datenbank, kein Text. Exportieren Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>The file is a PDF document, not a table.</source>
        <translation>Die Datei ist ein PDF-Dokument, keine Tabelle.</translation>
    </message>
    <message>
        <source>The input is a binary file, not text. Export the data as CSV or plain text.</source>
        <translation>Dies ist eine Binärdatei, kein Text. Exportieren Sie die Daten als CSV oder reinen Text.</translation>
    </message>
    <message>
        <source>The file is longer than %1 MB, which is the limit.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The line is not UTF-8 text.</source>
        <translation>Die Zeile ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>FFmpeg produced no output within the read timeout of %1 s.</source>
        <translation>FFmpeg hat innerhalb des Lese-Timeouts von %1 s keine Ausgabe geliefert.</translation>
    </message>
    <message>
        <source>The decoder crashed on this file.</source>
        <translation>Der Decoder ist bei dieser Datei abgestürzt.</translation>
    </message>
    <message>
        <source>The file has no sound.</source>
        <translation>Die Datei hat keinen Ton.</translation>
    </message>
    <message>
        <source>The file has no picture.</source>
        <translation>Die Datei hat kein Bild.</translation>
    </message>
    <message>
        <source>The file cannot be decoded as a recording.</source>
        <translation>Die Datei lässt sich nicht als Aufnahme dekodieren.</translation>
    </message>
    <message>
        <source>The file cannot be decoded as a recording: %1.</source>
        <translation>Die Datei lässt sich nicht als Aufnahme dekodieren: %1.</translation>
    </message>
    <message>
        <source>The file is damaged: only %L1 of its %L2 seconds can be decoded.</source>
        <translation>Die Datei ist beschädigt: Nur %L1 von %L2 Sekunden lassen sich dekodieren.</translation>
    </message>
    <message>
        <source>The decoder continued after an error: %1.</source>
        <translation>Der Decoder hat nach einem Fehler weitergearbeitet: %1.</translation>
    </message>
    <message>
        <source>The directory has %1 .onnx files. Name the expression model itself.</source>
        <translation>Das Verzeichnis enthält %1 .onnx-Dateien. Geben Sie das Mimikmodell direkt an.</translation>
    </message>
    <message>
        <source>The model&apos;s checksum is not that of FER+, and any other model needs a description of its input and classes in %1.</source>
        <translation>Die Prüfsumme ist nicht die von FER+, und jedes andere Modell braucht eine Beschreibung seiner Eingabe und Klassen in %1.</translation>
    </message>
    <message>
        <source>The sensitivity analysis repeats the whole analysis many times, so a report omits it above %L1 rows.</source>
        <translation>Die Sensitivitätsanalyse wiederholt die ganze Analyse vielfach, weshalb ein Bericht sie bei mehr als %L1 Zeilen auslässt.</translation>
    </message>
    <message>
        <source>The operation needs at least %1 of memory, and the limit is %2.</source>
        <translation>Dafür sind mindestens %1 Arbeitsspeicher nötig; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>The operation needs at least %1 of memory, and other running work leaves %2 of the limit. Try again when that has finished.</source>
        <translation>Der Vorgang benötigt mindestens %1 Arbeitsspeicher, und andere laufende Vorgänge lassen %2 der Grenze übrig. Versuchen Sie es erneut, wenn diese beendet sind.</translation>
    </message>
    <message>
        <source>The file is not a Tiescope project.</source>
        <translation>Die Datei ist kein Tiescope-Projekt.</translation>
    </message>
    <message>
        <source>The disk is full. The project is unchanged.</source>
        <translation>Der Datenträger ist voll. Das Projekt ist unverändert.</translation>
    </message>
    <message>
        <source>The project was saved by a newer version of Tiescope (format %1; this version reads up to %2).</source>
        <translation>Das Projekt wurde mit einer neueren Version von Tiescope gespeichert (Format %1; diese Version liest bis %2).</translation>
    </message>
    <message>
        <source>The operation needs about %1 on the project&apos;s disk, which has %2 free.</source>
        <translation>Dafür sind etwa %1 auf dem Datenträger des Projekts nötig; frei sind %2.</translation>
    </message>
    <message>
        <source>The temporary file in the project&apos;s directory cannot be used: %1. The project is unchanged.</source>
        <translation>Die temporäre Datei im Projektverzeichnis kann nicht verwendet werden: %1. Das Projekt ist unverändert.</translation>
    </message>
    <message>
        <source>The columns are %1.</source>
        <translation>Die Spalten sind %1.</translation>
    </message>
    <message>
        <source>The file has no header, so its columns are numbered 1 to %1.</source>
        <translation>Die Datei hat keine Kopfzeile, daher tragen ihre Spalten die Nummern 1 bis %1.</translation>
    </message>
    <message>
        <source>The file has more than %L1 columns, which is the limit.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Spalten.</translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>Die Datei hat keine Zeilen.</translation>
    </message>
    <message>
        <source>The file has no column %1.</source>
        <translation>Die Datei hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>This score is a probability, and never exceeds 1. For a threshold on a feature, choose that feature as the score.</source>
        <translation>Dieser Score ist eine Wahrscheinlichkeit und nie größer als 1. Für eine Schwelle auf einem Merkmal wählen Sie dieses Merkmal als Score.</translation>
    </message>
    <message>
        <source>AUC needs labels from enough respondents. The maximum lag affects only autocorrelation.</source>
        <translation>Die AUC braucht Labels von genügend Befragten. Der maximale Lag wirkt sich nur auf die Autokorrelation aus.</translation>
    </message>
    <message>
        <source>The project has no saved model.</source>
        <translation>Das Projekt hat kein gespeichertes Modell.</translation>
    </message>
    <message>
        <source>The shard output is damaged, or comes from other data or another version. Delete it, and submit again.</source>
        <translation>Die Shard-Ausgabe ist beschädigt oder stammt von anderen Daten oder einer anderen Version. Löschen Sie sie und übergeben Sie den Lauf erneut.</translation>
    </message>
    <message>
        <source>Computing entropies</source>
        <translation>Entropien werden berechnet</translation>
    </message>
    <message>
        <source>The file has more than %1 attributes, which is the limit. Choose those that matter.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Attributen. Wählen Sie die wichtigen aus.</translation>
    </message>
    <message>
        <source>Two attributes in the file have the same name.</source>
        <translation>Zwei Attribute der Datei haben denselben Namen.</translation>
    </message>
    <message>
        <source>Some ids in the file are in the log only in another letter case. Correct them, or have the project ignore letter case.</source>
        <translation>Einige IDs der Datei kommen im Log nur in anderer Groß-/Kleinschreibung vor. Korrigieren Sie sie oder lassen Sie das Projekt die Groß-/Kleinschreibung ignorieren.</translation>
    </message>
    <message>
        <source>The file has no attribute that two people share.</source>
        <translation>Die Datei hat kein Attribut, das zwei Personen teilen.</translation>
    </message>
    <message>
        <source>The file has no rows with two different people.</source>
        <translation>Die Datei hat keine Zeilen mit zwei verschiedenen Personen.</translation>
    </message>
    <message>
        <source>The label %1 is under no id of the matrix header.</source>
        <translation>Das Label %1 steht unter keiner ID der Kopfzeile der Matrix.</translation>
    </message>
    <message>
        <source>An id occurs twice in the top row of the matrix.</source>
        <translation>Eine ID steht zweimal in der Kopfzeile der Matrix.</translation>
    </message>
    <message>
        <source>The file is not a Tiescope model of ties, or it is damaged.</source>
        <translation>Die Datei ist kein Tiescope-Modell für Beziehungen oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The model transforms the feature %1 in another way than this version does. Train it again.</source>
        <translation>Das Modell transformiert das Merkmal %1 anders als diese Version. Trainieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The Praat file is not a TextGrid.</source>
        <translation>Die Praat-Datei ist kein TextGrid.</translation>
    </message>
    <message>
        <source>The file is not an ELAN document.</source>
        <translation>Die Datei ist kein ELAN-Dokument.</translation>
    </message>
    <message>
        <source>The file is not valid XML: %1</source>
        <translation>Die Datei ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>The dictionary has more than %L1 categories, which is the limit.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Kategorien.</translation>
    </message>
    <message>
        <source>The dictionary has two categories called %1.</source>
        <translation>Die Datei hat zwei Kategorien namens %1.</translation>
    </message>
    <message>
        <source>The list of categories has no closing line with %.</source>
        <translation>Der Liste der Kategorien fehlt die Schlusszeile mit %.</translation>
    </message>
    <message>
        <source>The file is no dictionary: a .dic starts with a line with %, and a .dicx with the column DicTerm.</source>
        <translation>Die Datei ist kein Wörterbuch: Eine .dic beginnt mit einer Zeile mit %, eine .dicx mit der Spalte DicTerm.</translation>
    </message>
    <message>
        <source>The dictionary has no entries that can be used.</source>
        <translation>Die Datei hat keine verwendbaren Einträge.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is a formatted document. Save it as plain text.</source>
        <translation>Die Datei ist ein formatiertes Dokument. Speichern Sie sie als reinen Text.</translation>
    </message>
    <message>
        <source>The file is nested more than %L1 levels deep, which is the limit.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Verschachtelungsebenen.</translation>
    </message>
    <message>
        <source>The transcript contains no utterances.</source>
        <translation>Das Transkript enthält keine Äußerungen.</translation>
    </message>
    <message>
        <source>A turn runs from %1 s to %2 s, which cannot be a time range.</source>
        <translation>Ein Redebeitrag reicht von %1 s bis %2 s. Das ist kein gültiger Zeitbereich.</translation>
    </message>
    <message>
        <source>The transcript&apos;s times run past %1 hours, which is the limit. Are they seconds from the start?</source>
        <translation>Die Zeitangaben überschreiten die Grenze von %1 Stunden. Sind es Sekunden seit Beginn?</translation>
    </message>
    <message>
        <source>The file is not valid JSON: %1.</source>
        <translation>Die Datei ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>The features of the combined model, and “answers” (default: the project&apos;s)</source>
        <translation>Die Merkmale des kombinierten Modells und „answers“ (Vorgabe: die des Projekts)</translation>
    </message>
    <message>
        <source>The sheet of a workbook, or the nested list of JSON, that holds the rows</source>
        <translation>Das Blatt einer Arbeitsmappe oder die verschachtelte JSON-Liste mit den Zeilen</translation>
    </message>
    <message>
        <source>The layer that the files join (default: one named after their shape)</source>
        <translation>Die Ebene, zu der die Dateien kommen (Vorgabe: eine nach ihrer Form benannte)</translation>
    </message>
    <message>
        <source>The layer needs a name.</source>
        <translation>Die Ebene braucht einen Namen.</translation>
    </message>
    <message>
        <source>In each contact, the person addressed the other</source>
        <translation>In jedem Kontakt hat sich die Person an die andere gewandt</translation>
    </message>
    <message>
        <source>The order of the two people in a contact means nothing</source>
        <translation>Die Reihenfolge der beiden Personen eines Kontakts bedeutet nichts</translation>
    </message>
    <message>
        <source>The distance within which two positions meet</source>
        <translation>Der Abstand, bis zu dem sich zwei Positionen begegnen</translation>
    </message>
    <message>
        <source>The character between several people in one cell (default: as the file suggests)</source>
        <translation>Das Zeichen zwischen mehreren Personen in einer Zelle (Vorgabe: wie die Datei nahelegt)</translation>
    </message>
    <message>
        <source>Unit of durations (default: as their header says, or that of the times)</source>
        <translation>Einheit der Dauern (Vorgabe: laut Überschrift oder die der Zeiten)</translation>
    </message>
    <message>
        <source>Make attributes of the columns that are constant for each person</source>
        <translation>Spalten, die je Person gleich bleiben, als Attribute übernehmen</translation>
    </message>
    <message>
        <source>List the imported log files and their layers, or remove some</source>
        <translation>Die importierten Protokolldateien und ihre Ebenen auflisten oder einige entfernen</translation>
    </message>
    <message>
        <source>Remove these imports with all their rows</source>
        <translation>Diese Importe mit all ihren Zeilen entfernen</translation>
    </message>
    <message>
        <source>The features, and “answers”, that the combined model leaves out</source>
        <translation>Die Merkmale und „answers“, die das kombinierte Modell auslässt</translation>
    </message>
    <message>
        <source>The scale&apos;s answers in words, from the lowest to the highest</source>
        <translation>Die Antworten der Skala in Worten, von der niedrigsten zur höchsten</translation>
    </message>
    <message>
        <source>The numbers that mean no answer, or none (default: inferred)</source>
        <translation>Die Zahlen, die keine Antwort bedeuten, oder none (Standard: erschlossen)</translation>
    </message>
    <message>
        <source>The values of the label that mean friendship</source>
        <translation>Die Werte des Labels, die Freundschaft bedeuten</translation>
    </message>
    <message>
        <source>Replace the attributes of people, such as class or country, or add to them</source>
        <translation>Die Attribute der Personen, etwa Klasse oder Land, ersetzen oder ergänzen</translation>
    </message>
    <message>
        <source>Keep the project&apos;s attributes of other names</source>
        <translation>Anders benannte Attribute des Projekts behalten</translation>
    </message>
    <message>
        <source>Names for the attributes, in the order of their columns</source>
        <translation>Namen für die Attribute, in der Reihenfolge ihrer Spalten</translation>
    </message>
    <message>
        <source>The attributes that are numbers (default: by their values and names)</source>
        <translation>Die Attribute, die Zahlen sind (Vorgabe: nach ihren Werten und Namen)</translation>
    </message>
    <message>
        <source>List the attributes of people, or change them</source>
        <translation>Die Attribute der Personen auflisten oder ändern</translation>
    </message>
    <message>
        <source>Give an attribute another name</source>
        <translation>Ein Attribut umbenennen</translation>
    </message>
    <message>
        <source>Compare an attribute by its difference</source>
        <translation>Ein Attribut nach der Differenz vergleichen</translation>
    </message>
    <message>
        <source>Compare an attribute by equality</source>
        <translation>Ein Attribut auf Gleichheit vergleichen</translation>
    </message>
    <message>
        <source>Remove an attribute</source>
        <translation>Ein Attribut entfernen</translation>
    </message>
    <message>
        <source>Give the distance in metres with --radius.</source>
        <translation>Geben Sie den Abstand in Metern mit --radius an.</translation>
    </message>
    <message>
        <source>Give the file a layer of its own with --layer NAME.</source>
        <translation>Geben Sie der Datei mit --layer NAME eine eigene Ebene.</translation>
    </message>
    <message>
        <source>Declare a code with --missing CODE, or keep all ids with --missing none.</source>
        <translation>Geben Sie einen Code mit --missing CODE an oder behalten Sie alle IDs mit --missing none.</translation>
    </message>
    <message>
        <source>Give the character between people with --list-separator, or --list-separator none.</source>
        <translation>Geben Sie das Zeichen zwischen Personen mit --list-separator an, oder --list-separator none.</translation>
    </message>
    <message>
        <source>List them with --friend-values, or give --label none if every row is a friendship.</source>
        <translation>Nennen Sie sie mit --friend-values oder geben Sie --label none an, wenn jede Zeile eine Freundschaft ist.</translation>
    </message>
    <message>
        <source>Name the sheet with --sheet NAME.</source>
        <translation>Geben Sie das Blatt mit --sheet NAME an.</translation>
    </message>
    <message>
        <source>Save a copy of a project, even while it is in use</source>
        <translation>Eine Kopie eines Projekts speichern, auch während es benutzt wird</translation>
    </message>
    <message>
        <source>The new project file</source>
        <translation>Die neue Projektdatei</translation>
    </message>
    <message>
        <source>The words are not English, so the categories of English word lists are missing. Give a dictionary in their language with --dictionary or in the extraction&apos;s settings.</source>
        <translation>Die Wörter sind nicht englisch, daher fehlen die Kategorien englischer Wortlisten. Geben Sie mit --dictionary oder in den Einstellungen der Extraktion ein Wörterbuch in ihrer Sprache an.</translation>
    </message>
    <message>
        <source>One voice is in both tracks, through leakage or an echo that cannot be removed, so speech cannot be attributed without a transcript with timed speaker turns.</source>
        <translation>Eine Stimme ist durch Übersprechen oder ein Echo, das sich nicht entfernen lässt, auf beiden Spuren. Das Gesprochene lässt sich nur mit einem Transkript mit Sprechern und Zeitangaben zuordnen.</translation>
    </message>
    <message>
        <source>The study lists no recordings. Give its table a column %1 or %2.</source>
        <translation>Die Studie nennt keine Aufnahmen. Ergänzen Sie ihre Tabelle um eine Spalte %1 oder %2.</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Face scores</source>
        <translation>Gesichtsscores</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>The file has no column for an expression, such as joy, nor eyeClosure, AU45_c or AU43.</source>
        <translation>Die Datei hat weder eine Spalte für einen Gesichtsausdruck, etwa joy, noch eyeClosure, AU45_c oder AU43.</translation>
    </message>
    <message>
        <source>Game log</source>
        <translation>Spiellog</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>%1 lies apart from the other values, and may be a code for no answer. List all such codes, such as %2, or give none, with --missing-codes or in the field Codes for no answer.</source>
        <translation>%1 liegt abseits der anderen Werte und kann ein Code für keine Antwort sein. Geben Sie alle solchen Codes, etwa %2, oder none an, mit --missing-codes oder im Feld Codes für keine Antwort.</translation>
    </message>
    <message>
        <source>Values taken for no answer: %L1, with the codes %2.</source>
        <translation>Als keine Antwort gewertete Werte: %L1, mit den Codes %2.</translation>
    </message>
    <message>
        <source>The code for no answer %1 is not a number.</source>
        <translation>Der Code für keine Antwort %1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>The answers %1 do not determine one scale. List all its answers from the lowest to the highest with --answers or in the field Answers.</source>
        <translation>Die Antworten %1 legen keine Skala eindeutig fest. Geben Sie alle ihre Antworten von der niedrigsten zur höchsten an, mit --answers oder im Feld Antworten.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a number. If it means no answer, declare it with --missing or in the field Id that means nobody. List a scale&apos;s answers in words with --answers or in the field Answers.</source>
        <translation>%1 lässt sich nicht als Zahl lesen. Falls es keine Antwort bedeutet, geben Sie es mit --missing oder im Feld ID für niemanden an. Die Antworten einer Skala in Worten geben Sie mit --answers oder im Feld Antworten an.</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Zielvariable</translation>
    </message>
    <message>
        <source>Responses left out as previews, tests, spam or unfinished first attempts: %L1.</source>
        <translation>Als Vorschau, Test, Spam oder abgebrochener erster Versuch ausgelassene Antworten: %L1.</translation>
    </message>
    <message>
        <source>Answers in words were numbered: %1.</source>
        <translation>Antworten in Worten wurden nummeriert: %1.</translation>
    </message>
    <message>
        <source>The rows of record %1 have different values. Export one event, or give each event its own dyad id.</source>
        <translation>Die Zeilen des Datensatzes %1 haben verschiedene Werte. Exportieren Sie ein Ereignis, oder geben Sie jedem Ereignis eine eigene Dyaden-ID.</translation>
    </message>
    <message>
        <source>A cell of a workbook holds at most %L1 characters. Export the table as CSV.</source>
        <translation>Eine Zelle einer Arbeitsmappe fasst höchstens %L1 Zeichen. Exportieren Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>A workbook holds at most %L1 rows and %L2 columns, and the table has more. Export it as CSV, or export a part of it.</source>
        <translation>Eine Arbeitsmappe fasst höchstens %L1 Zeilen und %L2 Spalten, und die Tabelle hat mehr. Exportieren Sie sie als CSV oder nur einen Teil davon.</translation>
    </message>
    <message>
        <source>The input is in %1 format, not text. Such a table is read only from a file of its own, not from a pipe, gzip or zstd.</source>
        <translation>Die Eingabe liegt im Format %1 vor, nicht als Text. Eine solche Tabelle wird nur aus einer eigenen Datei gelesen, nicht aus einer Pipe, gzip oder zstd.</translation>
    </message>
    <message>
        <source>The file is a workbook in the old .xls format, or has a password. Save it as .xlsx or CSV, without a password.</source>
        <translation>Die Datei ist eine Arbeitsmappe im alten Format .xls oder hat ein Passwort. Speichern Sie sie ohne Passwort als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The workbook or ZIP archive is damaged or incomplete (%1).</source>
        <translation>Die Arbeitsmappe oder das ZIP-Archiv ist beschädigt oder unvollständig (%1).</translation>
    </message>
    <message>
        <source>The archive expands to %1, and the limit for a file of its size is %2.</source>
        <translation>Das Archiv hat entpackt %1, und die Grenze für eine Datei dieser Größe ist %2.</translation>
    </message>
    <message>
        <source>an entry is longer than it declares</source>
        <translation>ein Eintrag ist länger als angegeben</translation>
    </message>
    <message>
        <source>People: %1. Events: %2. Days: %3.</source>
        <translation>Personen: %1. Ereignisse: %2. Tage: %3.</translation>
    </message>
    <message>
        <source>In the first %1 rows:</source>
        <translation>In den ersten %1 Zeilen:</translation>
    </message>
    <message>
        <source>The contacts are directed.</source>
        <translation>Die Kontakte sind gerichtet.</translation>
    </message>
    <message>
        <source>The contacts are undirected.</source>
        <translation>Die Kontakte sind ungerichtet.</translation>
    </message>
    <message>
        <source>The rows that were kept, by layer and in the order of time. The column time is on the project&apos;s clock.</source>
        <translation>Die behaltenen Zeilen, nach Ebene und Zeit geordnet. Die Spalte time folgt der Uhr des Projekts.</translation>
    </message>
    <message>
        <source>Each feature was tested alone in a logistic regression, after Merritt et al. (2013), and all together in a ridge logistic regression on log-scaled features, shrunk towards a pretrained model. The combined model also uses what other respondents of the training half said about the two people. Respondents were split at random into training and test halves. AUC and average precision are means over the test halves, and intervals resample respondents. The curves pool all labelled pairs, each scored by the models that were not trained on its respondent.</source>
        <translation>Jedes Merkmal wurde einzeln in einer logistischen Regression nach Merritt et al. (2013) geprüft, und alle zusammen in einer logistischen Ridge-Regression auf logarithmierten Merkmalen, geschrumpft zu einem vortrainierten Modell. Das kombinierte Modell nutzt auch, was andere Befragte der Trainingshälfte über die beiden Personen sagten. Die Befragten wurden zufällig in Trainings- und Testhälften geteilt. AUC und mittlere Präzision sind Mittelwerte über die Testhälften, und die Intervalle beruhen auf Neuziehungen der Befragten. Die Kurven fassen alle gelabelten Paare zusammen, jedes bewertet von den Modellen, die nicht an seiner befragten Person trainiert wurden.</translation>
    </message>
    <message>
        <source>Time was cut into bins. Two people met when they shared an event, when their stays overlapped, or when their check-ins or positions coincided to within one bin width. Every directed pair that met was given features.</source>
        <translation>Die Zeit wurde in Intervalle geteilt. Zwei Personen begegneten sich, wenn sie ein Ereignis teilten, wenn sich ihre Aufenthalte überschnitten oder wenn ihre Check-ins oder Positionen bis auf eine Intervallbreite zusammenfielen. Jedes gerichtete Paar, das sich begegnete, erhielt Merkmale.</translation>
    </message>
    <message>
        <source>The copy would replace the project or one of its input files.</source>
        <translation>Die Kopie würde das Projekt oder eine seiner Eingabedateien ersetzen.</translation>
    </message>
    <message>
        <source>This file exists already.</source>
        <translation>Diese Datei gibt es bereits.</translation>
    </message>
    <message>
        <source>Reading Parquet needs the library libduckdb 1.5, which this installation lacks. Install Tiescope&apos;s package, or export the table as CSV.</source>
        <translation>Zum Lesen von Parquet wird die Bibliothek libduckdb 1.5 benötigt, die in dieser Installation fehlt. Installieren Sie das Paket von Tiescope oder exportieren Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>A part of the Parquet file does not fit into the memory limit.</source>
        <translation>Ein Teil der Parquet-Datei passt nicht in die Speichergrenze.</translation>
    </message>
    <message>
        <source>The key %1 first occurs here, after the records that the columns were taken from. Add it to the first record, with the value null.</source>
        <translation>Der Schlüssel %1 kommt hier zum ersten Mal vor, nach den Datensätzen, aus denen die Spalten bestimmt wurden. Fügen Sie ihn dem ersten Datensatz mit dem Wert null hinzu.</translation>
    </message>
    <message>
        <source>The JSON record that starts here is not valid: %1</source>
        <translation>Der JSON-Datensatz, der hier beginnt, ist ungültig: %1</translation>
    </message>
    <message>
        <source>The JSON mixes objects and lists as its records.</source>
        <translation>Das JSON mischt Objekte und Listen als Datensätze.</translation>
    </message>
    <message>
        <source>The JSON is incomplete: a bracket or a quote is never closed.</source>
        <translation>Das JSON ist unvollständig: Eine Klammer oder ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The JSON is not valid between two records, or holds a value that is neither an object nor a list.</source>
        <translation>Das JSON ist zwischen zwei Datensätzen ungültig oder enthält einen Wert, der weder ein Objekt noch eine Liste ist.</translation>
    </message>
    <message>
        <source>This JSON object is longer than %1 MB, which is the limit. Save its records as JSON Lines or as one top-level list, which may have any length.</source>
        <translation>Dieses JSON-Objekt ist länger als die Grenze von %1 MB. Speichern Sie seine Datensätze als JSON Lines oder als eine Liste auf oberster Ebene, die beliebig lang sein darf.</translation>
    </message>
    <message>
        <source>rows are missing</source>
        <translation>es fehlen Zeilen</translation>
    </message>
    <message>
        <source>%L1 rows of the file expand to more than %2 MB, which is the limit.</source>
        <translation>%L1 Zeilen der Datei sind entpackt größer als die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>The file&apos;s text is not valid in its encoding, or that encoding is unknown.</source>
        <translation>Der Text der Datei ist in ihrer Kodierung ungültig, oder diese Kodierung ist unbekannt.</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>ihr Ende fehlt</translation>
    </message>
    <message>
        <source>The %1 file is damaged or incomplete (%2). Copy it again, or export the table as CSV.</source>
        <translation>Die %1-Datei ist beschädigt oder unvollständig (%2). Kopieren Sie sie erneut oder exportieren Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>A row is longer than %1 MB, which is the limit.</source>
        <translation>Eine Zeile ist länger als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>No time</source>
        <translation>Keine Zeit</translation>
    </message>
    <message>
        <source>Weight of 0</source>
        <translation>Gewicht 0</translation>
    </message>
    <message>
        <source>The file has no sheet %1. Its sheets are: %2.</source>
        <translation>Die Datei hat kein Blatt %1. Ihre Blätter sind: %2.</translation>
    </message>
    <message>
        <source>The sheet %1 was chosen, but the file holds a single table.</source>
        <translation>Das Blatt %1 wurde gewählt, aber die Datei enthält nur eine Tabelle.</translation>
    </message>
    <message>
        <source>Which sheet holds the table? It can be any of these: %1.</source>
        <translation>Welches Blatt enthält die Tabelle? Infrage kommen: %1.</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>.NET ticks</source>
        <translation>.NET-Ticks</translation>
    </message>
    <message>
        <source>Windows file times</source>
        <translation>Windows-Dateizeiten</translation>
    </message>
    <message>
        <source>The file is a ZIP archive, but not a workbook in .xlsx format. Unpack it, or save the sheet as .xlsx or CSV.</source>
        <translation>Die Datei ist ein ZIP-Archiv, aber keine Arbeitsmappe im Format .xlsx. Entpacken Sie sie oder speichern Sie das Blatt als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>it has more than %L1 parts</source>
        <translation>sie hat mehr als %L1 Teile</translation>
    </message>
    <message>
        <source>a sheet is missing</source>
        <translation>ein Blatt fehlt</translation>
    </message>
    <message>
        <source>a cell refers to a string that is missing</source>
        <translation>eine Zelle verweist auf einen fehlenden Text</translation>
    </message>
    <message>
        <source>it has more than %L1 styles</source>
        <translation>sie hat mehr als %L1 Formate</translation>
    </message>
    <message>
        <source>its XML has a document type or is nested too deeply</source>
        <translation>ihr XML hat einen Dokumenttyp oder ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>a cell is longer than %1 MB</source>
        <translation>eine Zelle ist länger als %1 MB</translation>
    </message>
    <message>
        <source>the row after row %1 has an invalid number</source>
        <translation>die Zeile nach Zeile %1 hat eine ungültige Nummer</translation>
    </message>
    <message>
        <source>row %1 has an invalid cell</source>
        <translation>Zeile %1 hat eine ungültige Zelle</translation>
    </message>
    <message>
        <source>The formula has no stored result. Open the workbook in a spreadsheet program, and save it again.</source>
        <translation>Die Formel hat kein gespeichertes Ergebnis. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The labelled pairs were chosen one by one, and are no random sample. AUC and average precision are therefore estimated for all pairs from the combined model&apos;s probabilities. The curves show the labelled pairs alone.</source>
        <translation>Die gelabelten Paare wurden einzeln gewählt und sind keine Zufallsstichprobe. AUC und mittlere Präzision sind daher für alle Paare aus den Wahrscheinlichkeiten des kombinierten Modells geschätzt. Die Kurven zeigen nur die gelabelten Paare.</translation>
    </message>
    <message>
        <source>The labelled pairs were chosen one by one, so precision, recall and F1 hold for them alone.</source>
        <translation>Die gelabelten Paare wurden einzeln gewählt, daher gelten Präzision, Recall und F1 nur für sie.</translation>
    </message>
    <message>
        <source>Without labels, the number of ties is estimated from how many pairs meet again. A few labels improve it.</source>
        <translation>Ohne Labels wird die Zahl der Beziehungen daraus geschätzt, wie viele Paare sich wieder begegnen. Schon wenige Labels verbessern sie.</translation>
    </message>
    <message>
        <source>People meet again no more often than at random. A lower threshold shows who met most.</source>
        <translation>Die Personen begegnen sich nicht öfter wieder als zufällig. Eine niedrigere Schwelle zeigt, wer sich am häufigsten begegnete.</translation>
    </message>
    <message>
        <source>A network&apos;s name must end in .csv, .xlsx or .graphml.</source>
        <translation>Der Dateiname eines Netzwerks muss auf .csv, .xlsx oder .graphml enden.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Radius (m)</source>
        <translation>Radius (m)</translation>
    </message>
    <message>
        <source>Further meetings</source>
        <translation>Weitere Begegnungen</translation>
    </message>
    <message>
        <source>Meetings between visits that began at different times or coordinates.</source>
        <translation>Begegnungen zwischen Besuchen, die zu verschiedenen Zeiten oder an verschiedenen Koordinaten begannen.</translation>
    </message>
    <message>
        <source>directed</source>
        <translation>gerichtet</translation>
    </message>
    <message>
        <source>undirected</source>
        <translation>ungerichtet</translation>
    </message>
    <message>
        <source>%1 was imported before, and this reading replaces that one.</source>
        <translation>%1 wurde schon importiert, und diese Lesart ersetzt die frühere.</translation>
    </message>
    <message>
        <source>Imported files</source>
        <translation>Importierte Dateien</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Without repeats.</source>
        <translation>Ohne Wiederholungen.</translation>
    </message>
    <message>
        <source>Matches, meetings or contacts; for check-ins, the people who arrive at one place at one time.</source>
        <translation>Partien, Treffen oder Kontakte; bei Check-ins die Personen, die zur selben Zeit an einem Ort ankommen.</translation>
    </message>
    <message>
        <source>These check-ins are still grouped by bin, as Tiescope 0.1.0 stored them. The next import, or a change of the bin width, lets them meet by the time between them.</source>
        <translation>Diese Check-ins sind noch nach Intervallen gruppiert, wie Tiescope 0.1.0 sie gespeichert hat. Nach dem nächsten Import oder einer Änderung der Intervallbreite entscheidet die Zeit zwischen ihnen.</translation>
    </message>
    <message>
        <source>These columns are constant for each person, and can be kept as attributes (--keep-attributes): %1.</source>
        <translation>Diese Spalten bleiben je Person gleich und können als Attribute übernommen werden (--keep-attributes): %1.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>This score brings no threshold of its own.</source>
        <translation>Dieser Score bringt keine eigene Schwelle mit.</translation>
    </message>
    <message>
        <source>Counting who addresses whom</source>
        <translation>Gerichtete Kontakte werden gezählt</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>The contacts from the person to the other, in directed layers.</source>
        <translation>Die Kontakte von der Person zur anderen, in gerichteten Ebenen.</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>The contacts from the other to the person, in directed layers.</source>
        <translation>Die Kontakte von der anderen zur Person, in gerichteten Ebenen.</translation>
    </message>
    <message>
        <source>Reciprocity</source>
        <translation>Gegenseitigkeit</translation>
    </message>
    <message>
        <source>The smaller of sent and received, divided by the larger: 1 for an even exchange, and 0 for a one-sided one.</source>
        <translation>Das Kleinere von Gesendet und Empfangen, geteilt durch das Größere: 1 bei ausgeglichenem und 0 bei einseitigem Austausch.</translation>
    </message>
    <message>
        <source>Total duration (s)</source>
        <translation>Gesamtdauer (s)</translation>
    </message>
    <message>
        <source>The sum of the durations of their shared events, in seconds.</source>
        <translation>Die Summe der Dauern ihrer gemeinsamen Ereignisse, in Sekunden.</translation>
    </message>
    <message>
        <source>Missed calls</source>
        <translation>Verpasste Anrufe</translation>
    </message>
    <message>
        <source>Their contacts whose duration is written as 0 or less. A contact without a duration is not one of them.</source>
        <translation>Ihre Kontakte, deren Dauer als 0 oder weniger angegeben ist. Ein Kontakt ohne Dauer zählt nicht dazu.</translation>
    </message>
    <message>
        <source>Mean duration (s)</source>
        <translation>Mittlere Dauer (s)</translation>
    </message>
    <message>
        <source>The total duration, divided by the number of their shared events.</source>
        <translation>Die Gesamtdauer, geteilt durch die Zahl ihrer gemeinsamen Ereignisse.</translation>
    </message>
    <message>
        <source>Sent to anyone</source>
        <translation>An alle gesendet</translation>
    </message>
    <message>
        <source>All contacts from the person, in directed layers.</source>
        <translation>Alle Kontakte von der Person, in gerichteten Ebenen.</translation>
    </message>
    <message>
        <source>Received from anyone</source>
        <translation>Von allen empfangen</translation>
    </message>
    <message>
        <source>All contacts to the person, in directed layers.</source>
        <translation>Alle Kontakte an die Person, in gerichteten Ebenen.</translation>
    </message>
    <message>
        <source>Other sent to anyone</source>
        <translation>Andere: an alle gesendet</translation>
    </message>
    <message>
        <source>All contacts from the other, in directed layers.</source>
        <translation>Alle Kontakte von der anderen Person, in gerichteten Ebenen.</translation>
    </message>
    <message>
        <source>Other received from anyone</source>
        <translation>Andere: von allen empfangen</translation>
    </message>
    <message>
        <source>All contacts to the other, in directed layers.</source>
        <translation>Alle Kontakte an die andere Person, in gerichteten Ebenen.</translation>
    </message>
    <message>
        <source>%1 is not an attribute. The attributes are %2.</source>
        <translation>%1 ist kein Attribut. Die Attribute sind %2.</translation>
    </message>
    <message>
        <source>The project would have more than %1 attributes, which is the limit.</source>
        <translation>Das Projekt hätte mehr als %1 Attribute, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>%1 cannot be the attribute&apos;s name, because it is empty or in use.</source>
        <translation>%1 kann nicht der Name des Attributs sein, weil er leer oder vergeben ist.</translation>
    </message>
    <message>
        <source>The attribute %1 has the value %2, which is not a number.</source>
        <translation>Das Attribut %1 hat den Wert %2, der keine Zahl ist.</translation>
    </message>
    <message>
        <source>Difference in %1</source>
        <translation>Differenz in %1</translation>
    </message>
    <message>
        <source>How far apart the two are in %1. If a value is unknown, it is the mean difference between people.</source>
        <translation>Wie weit die beiden in %1 auseinanderliegen. Ist ein Wert unbekannt, gilt die mittlere Differenz zwischen Personen.</translation>
    </message>
    <message>
        <source>The feature %1 needs a log with at least %2 places.</source>
        <translation>Das Merkmal %1 braucht ein Protokoll mit mindestens %2 Orten.</translation>
    </message>
    <message>
        <source>The log has no directed layer, which the feature %1 needs.</source>
        <translation>Das Protokoll hat keine gerichtete Ebene, die das Merkmal %1 braucht.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Only the layer %1 counts.</source>
        <translation>Nur die Ebene %1 zählt.</translation>
    </message>
    <message>
        <source>Common contacts</source>
        <translation>Gemeinsame Kontakte</translation>
    </message>
    <message>
        <source>The people who are among the 16 most frequent contacts of both, each counted as 1 over the number of people whom they met.</source>
        <translation>Die Personen, die bei beiden zu den 16 häufigsten Kontakten gehören, jede gezählt als 1 durch die Zahl der Personen, denen sie begegnete.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>The number of people whom the person met.</source>
        <translation>Die Zahl der Personen, denen die Person begegnete.</translation>
    </message>
    <message>
        <source>Other&apos;s contacts</source>
        <translation>Kontakte der anderen</translation>
    </message>
    <message>
        <source>The number of people whom the other met.</source>
        <translation>Die Zahl der Personen, denen die andere begegnete.</translation>
    </message>
    <message>
        <source>Other&apos;s events</source>
        <translation>Ereignisse der anderen</translation>
    </message>
    <message>
        <source>The number of events in which the other took part.</source>
        <translation>Die Zahl der Ereignisse, an denen die andere Person teilnahm.</translation>
    </message>
    <message>
        <source>Rank for the other</source>
        <translation>Rang bei der anderen</translation>
    </message>
    <message>
        <source>The person&apos;s rank among the other&apos;s contacts, by shared events: 1 for the most frequent.</source>
        <translation>Der Rang der Person unter den Kontakten der anderen, nach gemeinsamen Ereignissen: 1 für den häufigsten.</translation>
    </message>
    <message>
        <source>Listing each person&apos;s places</source>
        <translation>Die Orte jeder Person werden erfasst</translation>
    </message>
    <message>
        <source>Shared places</source>
        <translation>Gemeinsame Orte</translation>
    </message>
    <message>
        <source>The number of places that both visit, at any time.</source>
        <translation>Die Zahl der Orte, die beide besuchen, gleich wann.</translation>
    </message>
    <message>
        <source>Rare shared places</source>
        <translation>Seltene gemeinsame Orte</translation>
    </message>
    <message>
        <source>The places that both visit, each counted as 1 over its number of visitors.</source>
        <translation>Die Orte, die beide besuchen, jeder gezählt als 1 durch die Zahl seiner Besucher.</translation>
    </message>
    <message>
        <source>Place similarity</source>
        <translation>Ähnlichkeit der Orte</translation>
    </message>
    <message>
        <source>How alike the places of the two are, from 0 to 1. Places with few visitors count the most.</source>
        <translation>Wie ähnlich die Orte der beiden sind, von 0 bis 1. Orte mit wenigen Besuchern zählen am meisten.</translation>
    </message>
    <message>
        <source>Names given: %1. Attributes in the file: %2. Give one name for each.</source>
        <translation>Angegebene Namen: %1. Attribute in der Datei: %2. Geben Sie für jedes einen Namen an.</translation>
    </message>
    <message>
        <source>The file holds %1, but the layer %2 holds %3.</source>
        <translation>Die Datei enthält %1, die Ebene %2 aber %3.</translation>
    </message>
    <message>
        <source>The layer %1 has a column for %2 and this file has none, so its values would be read as zeros.</source>
        <translation>Die Ebene %1 hat eine Spalte für %2 und diese Datei nicht, sodass ihre Werte als Nullen gelesen würden.</translation>
    </message>
    <message>
        <source>This file has a column for %2 and the layer %1 has none. Choose “none” for it to add the rest.</source>
        <translation>Diese Datei hat eine Spalte für %2 und die Ebene %1 nicht. Wählen Sie dafür „none“, um den Rest hinzuzufügen.</translation>
    </message>
    <message>
        <source>The log would have more than %1 layers, which is the limit.</source>
        <translation>Das Protokoll hätte mehr als %1 Ebenen, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>No labelled pair is in the log. The file has ids such as %1 and %2, and the log such as %3. Do they belong to one study, and are the right columns used?</source>
        <translation>Kein gelabeltes Paar steht im Protokoll. Die Datei hat IDs wie %1 und %2, das Protokoll solche wie %3. Gehören sie zu einer Studie, und stimmen die Spalten?</translation>
    </message>
    <message>
        <source>Which values of column %1 mean friendship? It has %2.</source>
        <translation>Welche Werte der Spalte %1 bedeuten Freundschaft? Sie enthält %2.</translation>
    </message>
    <message>
        <source>No unused column is constant for each person.</source>
        <translation>Keine ungenutzte Spalte bleibt je Person gleich.</translation>
    </message>
    <message>
        <source>%2 is not a weight, which is a number from 0 to %L1.</source>
        <translation>%2 ist kein Gewicht, also keine Zahl von 0 bis %L1.</translation>
    </message>
    <message>
        <source>%3 is not a number of degrees from %1 to %2.</source>
        <translation>%3 ist keine Gradzahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>The file holds coordinates. Within how many metres do two people meet?</source>
        <translation>Die Datei enthält Koordinaten. Bis zu wie vielen Metern begegnen sich zwei Personen?</translation>
    </message>
    <message>
        <source>Each row lacks a time, a person, a second person or a place.</source>
        <translation>Jeder Zeile fehlt eine Zeit, eine Person, eine zweite Person oder ein Ort.</translation>
    </message>
    <message>
        <source>%1 is not a radius. Give from 0.1 to 1000000 metres.</source>
        <translation>%1 ist kein Radius. Geben Sie 0.1 bis 1000000 Meter an.</translation>
    </message>
    <message>
        <source>%1 does not say whether the person took part. Use 1 and 0.</source>
        <translation>%1 sagt nicht, ob die Person teilnahm. Verwenden Sie 1 und 0.</translation>
    </message>
    <message>
        <source>The layer is missing: %1.</source>
        <translation>Die Ebene fehlt: %1.</translation>
    </message>
    <message>
        <source>The project has had %L1 imports, which is the limit.</source>
        <translation>Das Projekt hatte %L1 Importe, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>The project has no import %1.</source>
        <translation>Das Projekt hat keinen Import %1.</translation>
    </message>
    <message>
        <source>The imports %1 were made by Tiescope 0.1.0, which did not record the file of each row. They can only be removed together.</source>
        <translation>Die Importe %1 stammen von Tiescope 0.1.0, das die Datei jeder Zeile nicht vermerkte. Sie lassen sich nur gemeinsam entfernen.</translation>
    </message>
    <message>
        <source>The rows of the layer %1 meet more than %L2 others each, which is the limit.</source>
        <translation>Die Zeilen der Ebene %1 begegnen jeweils mehr als %L2 anderen, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>Finding meetings</source>
        <translation>Begegnungen werden gesucht</translation>
    </message>
    <message>
        <source>More than %L1 people are together at one time, which is the limit.</source>
        <translation>Mehr als %L1 Personen sind gleichzeitig beisammen, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>Columns of members cannot be combined with a column for a person.</source>
        <translation>Spalten für Mitglieder lassen sich nicht mit einer Spalte für eine Person verbinden.</translation>
    </message>
    <message>
        <source>Which columns hold the latitude and the longitude?</source>
        <translation>Welche Spalten enthalten den Breiten- und den Längengrad?</translation>
    </message>
    <message>
        <source>Column %1 names people, and so cannot name layers: exports do not hide the names of layers.</source>
        <translation>Die Spalte %1 nennt Personen und kann daher keine Ebenen benennen: Exporte verbergen die Namen von Ebenen nicht.</translation>
    </message>
    <message>
        <source>Is %1 a person, or a code for nobody?</source>
        <translation>Ist %1 eine Person oder ein Code für niemanden?</translation>
    </message>
    <message>
        <source>No two rows share a value in column %1, so it cannot show who met. Which column holds the event, the other person or the place?</source>
        <translation>Keine zwei Zeilen teilen einen Wert der Spalte %1, also zeigt sie nicht, wer sich begegnete. Welche Spalte enthält das Ereignis, die andere Person oder den Ort?</translation>
    </message>
    <message>
        <source>No value of column %1 is among the people of column %2. Is it the other person, or a place?</source>
        <translation>Kein Wert der Spalte %1 kommt unter den Personen der Spalte %2 vor. Ist sie die andere Person oder ein Ort?</translation>
    </message>
    <message>
        <source>Is %1 one person, or several?</source>
        <translation>Ist %1 eine Person, oder sind es mehrere?</translation>
    </message>
    <message>
        <source>A log of %1 cannot use a column for %2.</source>
        <translation>Ein Protokoll der Form %1 kann keine Spalte für %2 nutzen.</translation>
    </message>
    <message>
        <source>positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>How long the contact, stay or event lasted</source>
        <translation>Wie lange der Kontakt, der Aufenthalt oder das Ereignis dauerte</translation>
    </message>
    <message>
        <source>When it ended</source>
        <translation>Wann es endete</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How many contacts the row stands for</source>
        <translation>Für wie viele Kontakte die Zeile steht</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Degrees north</source>
        <translation>Grad Nord</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Degrees east</source>
        <translation>Grad Ost</translation>
    </message>
    <message>
        <source>The type of each row, by which the file is split into layers</source>
        <translation>Die Art jeder Zeile, nach der die Datei in Ebenen geteilt wird</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>With a row for each event: the columns that name its members, or one column of 0 and 1 for each person</source>
        <translation>Bei einer Zeile je Ereignis: die Spalten, die seine Mitglieder nennen, oder je Person eine Spalte aus 0 und 1</translation>
    </message>
    <message>
        <source>%1 is not a layer. The layers are %2.</source>
        <translation>%1 ist keine Ebene. Die Ebenen sind %2.</translation>
    </message>
    <message>
        <source>Not in the combined model</source>
        <translation>Nicht im kombinierten Modell</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>Vortrainiert</translation>
    </message>
    <message>
        <source>The probability of a tie, from a model that was trained on public studies. It needs no labels.</source>
        <translation>Die Wahrscheinlichkeit einer Beziehung laut einem Modell, das an öffentlichen Studien trainiert wurde. Es braucht keine Labels.</translation>
    </message>
    <message>
        <source>Combined, log only</source>
        <translation>Kombiniert, nur Protokoll</translation>
    </message>
    <message>
        <source>The combined model without attributes and without other people&apos;s answers: what the log alone reveals.</source>
        <translation>Das kombinierte Modell ohne Attribute und ohne die Antworten anderer: was das Protokoll allein verrät.</translation>
    </message>
    <message>
        <source>The probability of friendship, from all features and other people&apos;s answers together. A respondent&apos;s pairs are scored by models that were not trained on their labels.</source>
        <translation>Die Wahrscheinlichkeit einer Freundschaft aus allen Merkmalen und den Antworten anderer. Die Paare einer befragten Person werden von Modellen bewertet, die nicht an ihren Labels trainiert wurden.</translation>
    </message>
    <message>
        <source>Testing the combined model</source>
        <translation>Das kombinierte Modell wird geprüft</translation>
    </message>
    <message>
        <source>−ln of the chance that strangers share this many events, given how often and how long strangers meet in this log. It is 0 for two who never met again after their first exchange.</source>
        <translation>−ln der Wahrscheinlichkeit, dass Fremde so viele Ereignisse teilen, gemessen daran, wie oft und wie lange sich Fremde in diesem Protokoll begegnen. Der Wert ist 0 für zwei, die sich nach dem ersten Austausch nie wieder begegneten.</translation>
    </message>
    <message>
        <source>Named together</source>
        <translation>Zusammen genannt</translation>
    </message>
    <message>
        <source>The other respondents who named both, each counted as 1 over the number of friends that they named.</source>
        <translation>Die anderen Befragten, die beide nannten, jeweils gezählt als 1 durch die Zahl ihrer genannten Freunde.</translation>
    </message>
    <message>
        <source>Ever named together</source>
        <translation>Je zusammen genannt</translation>
    </message>
    <message>
        <source>1 if another respondent named both, and otherwise 0.</source>
        <translation>1, wenn eine andere befragte Person beide nannte, sonst 0.</translation>
    </message>
    <message>
        <source>Overlap of nominators</source>
        <translation>Überschneidung der Nennenden</translation>
    </message>
    <message>
        <source>How far the same other respondents named the two, from 0 to 1.</source>
        <translation>Wie weit dieselben anderen Befragten die beiden nannten, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Other named</source>
        <translation>Andere genannt</translation>
    </message>
    <message>
        <source>The number of other respondents who named the other.</source>
        <translation>Die Zahl der anderen Befragten, die die andere Person nannten.</translation>
    </message>
    <message>
        <source>Person named</source>
        <translation>Genannte Person</translation>
    </message>
    <message>
        <source>The number of other respondents who named the person.</source>
        <translation>Die Zahl der anderen Befragten, die die Person nannten.</translation>
    </message>
    <message>
        <source>Pairs who met again, and far more often than strangers do in this log; on any score but significance, about as many pairs. It needs no labels, and is a screen, not a proof of friendship.</source>
        <translation>Paare, die sich wieder begegneten, und weit öfter als Fremde in diesem Protokoll; bei jedem anderen Score als der Signifikanz etwa ebenso viele Paare. Die Regel braucht keine Labels und ist eine Vorauswahl, kein Beweis einer Freundschaft.</translation>
    </message>
    <message>
        <source>The threshold that the model brings: the best F1 that its own probabilities promise or, for a saved model, the best on its training labels.</source>
        <translation>Die Schwelle, die das Modell mitbringt: das beste F1, das seine eigenen Wahrscheinlichkeiten erwarten lassen, oder bei einem gespeicherten Modell das beste auf seinen Trainingslabels.</translation>
    </message>
    <message>
        <source>The file is not a speech recogniser&apos;s JSON, which has segments with start, end and text. Other transcripts can be saved as CSV with the columns speaker, start, end and text.</source>
        <translation>Die Datei ist kein JSON einer Spracherkennung, das segments mit start, end und text enthält. Andere Transkripte lassen sich als CSV mit den Spalten speaker, start, end und text speichern.</translation>
    </message>
    <message>
        <source>Either of the tiers %1 and %2 may hold one person&apos;s speech. Give the name of the right tier in the column speaker.</source>
        <translation>Jede der Spuren %1 und %2 kann das Gesprochene einer Person enthalten. Geben Sie den Namen der richtigen Spur in der Spalte speaker an.</translation>
    </message>
    <message>
        <source>A line of a CHAT file starts with @, * or %, and %1 does not.</source>
        <translation>Eine Zeile einer CHAT-Datei beginnt mit @, * oder %, %1 aber nicht.</translation>
    </message>
    <message>
        <source>Enter it under “Radius”.</source>
        <translation>Geben Sie ihn unter „Radius“ ein.</translation>
    </message>
    <message>
        <source>Give the file a layer of its own under “Layer”.</source>
        <translation>Geben Sie der Datei unter „Ebene“ eine eigene Ebene.</translation>
    </message>
    <message>
        <source>Enter a code under “Id that means nobody”, or “none” to keep all ids.</source>
        <translation>Geben Sie unter „ID für niemanden“ einen Code ein, oder „none“, um alle IDs zu behalten.</translation>
    </message>
    <message>
        <source>Choose under “Several in a cell”.</source>
        <translation>Wählen Sie unter „Mehrere je Zelle“.</translation>
    </message>
    <message>
        <source>Enter them under “Values for friends”.</source>
        <translation>Geben Sie sie unter „Werte für Freunde“ ein.</translation>
    </message>
    <message>
        <source>Choose under “Sheet”.</source>
        <translation>Wählen Sie unter „Blatt“.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Microseconds</source>
        <translation>Mikrosekunden</translation>
    </message>
    <message>
        <source>Nanoseconds</source>
        <translation>Nanosekunden</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>CSV (*.csv);;Excel workbook (*.xlsx)</source>
        <translation>CSV (*.csv);;Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
</context>
<context>
    <name>tiescope::AttributesDialog</name>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>A category: same or not</source>
        <translation>Eine Kategorie: gleich oder nicht</translation>
    </message>
    <message>
        <source>A number: the difference</source>
        <translation>Eine Zahl: die Differenz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>Kind of %1</source>
        <translation>Art von %1</translation>
    </message>
</context>
<context>
    <name>tiescope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>tiescope::DataPage</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>What the log and the labels hold</source>
        <translation>Was Log und Labels enthalten</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Weekly rhythm</source>
        <translation>Wochenrhythmus</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>Ausgelassene Zeilen</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>%1, of %2 people</source>
        <translation>%1, von %2 Personen</translation>
    </message>
    <message>
        <source>Ignore letter case…</source>
        <translation>Groß/klein ignorieren…</translation>
    </message>
    <message>
        <source>None yet. Import a survey of who named whom as a friend, to measure how well the log reveals friendship. Pairs can also be labelled one by one on the Pairs page.</source>
        <translation>Noch keine. Importieren Sie eine Befragung dazu, wer wen als Freund genannt hat, um zu messen, wie gut das Log Freundschaften zeigt. Auf der Seite Paare können Sie Paare auch einzeln labeln.</translation>
    </message>
    <message>
        <source>Merge ids</source>
        <translation>IDs zusammenführen</translation>
    </message>
    <message>
        <source>Ids that differ only in letter case will be one person, in later imports too. This cannot be undone.</source>
        <translation>IDs, die sich nur in der Groß-/Kleinschreibung unterscheiden, werden zu einer Person, auch bei späteren Importen. Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Attributes…</source>
        <translation>Attribute…</translation>
    </message>
</context>
<context>
    <name>tiescope::ExcludedRowsDialog</name>
    <message>
        <source>Rows left out</source>
        <translation>Ausgelassene Zeilen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
</context>
<context>
    <name>tiescope::ExportDialog</name>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>Auf&amp;lösung</translation>
    </message>
    <message>
        <source>One column of a journal is about 85 mm wide. Text keeps its size, 8 to 9 points.</source>
        <translation>Eine Zeitschriftenspalte ist etwa 85 mm breit. Text behält seine Größe von 8 bis 9 Punkt.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
</context>
<context>
    <name>tiescope::ExtractionDialog</name>
    <message>
        <source>Extraction settings</source>
        <translation>Extraktionseinstellungen</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>Tiescope&apos;s English word lists</source>
        <translation>Englische Wortlisten von Tiescope</translation>
    </message>
    <message>
        <source>Dictionaries (*.dic *.dicx);;All files (*)</source>
        <translation>Wörterbücher (*.dic *.dicx);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Expression model</source>
        <translation>Mimikmodell</translation>
    </message>
    <message>
        <source>FER+, once it is downloaded</source>
        <translation>FER+, sobald heruntergeladen</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
        <source>Encoding of transcripts</source>
        <translation>Kodierung der Transkripte</translation>
    </message>
    <message>
        <source>Blinks allow a missing face in</source>
        <translation>Lidschlag: Gesicht darf fehlen in</translation>
    </message>
    <message>
        <source>% of frames</source>
        <translation>% der Frames</translation>
    </message>
    <message>
        <source>Blinks need a face tracked for</source>
        <translation>Lidschlag: Gesicht mindestens</translation>
    </message>
    <message>
        <source> s on end</source>
        <translation> s am Stück</translation>
    </message>
    <message>
        <source>Only the paper&apos;s 75 features</source>
        <translation>Nur die 75 Merkmale des Artikels</translation>
    </message>
    <message>
        <source>Extract features</source>
        <translation>Merkmale extrahieren</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Default: %L1</source>
        <translation>Standard: %L1</translation>
    </message>
    <message>
        <source>The project keeps these settings. Only files that a change bears on are read again.</source>
        <translation>Das Projekt behält diese Einstellungen. Nur von einer Änderung betroffene Dateien werden neu gelesen.</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Standard wiederherstellen</translation>
    </message>
</context>
<context>
    <name>tiescope::FigureCard</name>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Copy figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>Die Abbildung ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Export its data…</source>
        <translation>Daten exportieren…</translation>
    </message>
</context>
<context>
    <name>tiescope::FigureView</name>
    <message>
        <source>Drag to move the threshold</source>
        <translation>Ziehen verschiebt die Schwelle</translation>
    </message>
</context>
<context>
    <name>tiescope::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>How many events it takes to tell a friend</source>
        <translation>Wie viele Ereignisse Freunde erkennbar machen</translation>
    </message>
    <message>
        <source>AUC in each bin</source>
        <translation>AUC je Intervall</translation>
    </message>
    <message>
        <source>Click a row, or a point above, to see its pairs.</source>
        <translation>Ein Klick auf Zeile oder Punkt zeigt die Paare.</translation>
    </message>
    <message>
        <source>With labels, this page also shows how many events each feature needs to tell a friend.</source>
        <translation>Mit Labels zeigt diese Seite auch, wie viele Ereignisse jedes Merkmal braucht, um Freunde zu erkennen.</translation>
    </message>
    <message>
        <source>Import labels…</source>
        <translation>Labels importieren…</translation>
    </message>
    <message>
        <source>Respondents with %1 events</source>
        <translation>Befragte mit %1 Ereignissen</translation>
    </message>
</context>
<context>
    <name>tiescope::ImportDialog</name>
    <message>
        <source>Skip bad rows</source>
        <translation>Fehlerzeilen auslassen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>such as -1</source>
        <translation>z. B. -1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Id that means nobody</source>
        <translation>ID für niemanden</translation>
    </message>
    <message>
        <source>Save as a new project</source>
        <translation>Als neues Projekt speichern</translation>
    </message>
    <message>
        <source>Where it goes</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Project file</source>
        <translation>Projektdatei</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Tiescope projects (*.tiescope)</source>
        <translation>Tiescope-Projekte (*.tiescope)</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Datei wird gelesen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Use the roles shown</source>
        <translation>Diese Rollen verwenden</translation>
    </message>
    <message>
        <source>Time as understood</source>
        <translation>Erkannte Zeit</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>This file exists already. Give the new project another name.</source>
        <translation>Diese Datei gibt es bereits. Geben Sie dem neuen Projekt einen anderen Namen.</translation>
    </message>
    <message>
        <source>To give several columns one role, select them by their names with Shift or Ctrl, and choose the role of one.</source>
        <translation>Um mehreren Spalten eine Rolle zu geben, markieren Sie ihre Namen mit Umschalt oder Strg und wählen Sie die Rolle einer davon.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
</context>
<context>
    <name>tiescope::ImportsCard</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Change columns…</source>
        <translation>Spalten ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>An arrow marks a directed layer.</source>
        <translation>Ein Pfeil kennzeichnet eine gerichtete Ebene.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The file is no longer where it was imported from.</source>
        <translation>Die Datei liegt nicht mehr dort, von wo sie importiert wurde.</translation>
    </message>
</context>
<context>
    <name>tiescope::InputsDialog</name>
    <message>
        <source>Inputs of the combined model</source>
        <translation>Eingaben des kombinierten Modells</translation>
    </message>
    <message>
        <source>Other people&apos;s answers</source>
        <translation>Antworten anderer</translation>
    </message>
    <message>
        <source>Whether other respondents named the two people, and named them together.</source>
        <translation>Ob andere Befragte die beiden Personen nannten, und ob zusammen.</translation>
    </message>
    <message>
        <source>The project keeps this choice, and every page follows it.</source>
        <translation>Das Projekt behält diese Wahl, und jede Seite folgt ihr.</translation>
    </message>
</context>
<context>
    <name>tiescope::LabelImportDialog</name>
    <message>
        <source>Import labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Respondent</source>
        <translation>Befragte</translation>
    </message>
    <message>
        <source>Person named</source>
        <translation>Genannte Person</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>As the file suggests</source>
        <translation>Aus der Datei erkennen</translation>
    </message>
    <message>
        <source>A row for each pair</source>
        <translation>Eine Zeile je Paar</translation>
    </message>
    <message>
        <source>A row for each respondent</source>
        <translation>Eine Zeile je befragter Person</translation>
    </message>
    <message>
        <source>A square matrix</source>
        <translation>Quadratische Matrix</translation>
    </message>
    <message>
        <source>The first named the second</source>
        <translation>Die erste nannte die zweite</translation>
    </message>
    <message>
        <source>Each row holds both ways</source>
        <translation>Jede Zeile gilt beidseitig</translation>
    </message>
    <message>
        <source>Anyone (open)</source>
        <translation>Alle (offen)</translation>
    </message>
    <message>
        <source>Only participants (closed)</source>
        <translation>Nur Teilnehmende (geschlossen)</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Who could be named</source>
        <translation>Wer nennbar war</translation>
    </message>
    <message>
        <source>such as friend, partner</source>
        <translation>etwa Freund, Partner</translation>
    </message>
    <message>
        <source>Values for friends</source>
        <translation>Werte für Freunde</translation>
    </message>
</context>
<context>
    <name>tiescope::LogImportDialog</name>
    <message>
        <source>Import a log</source>
        <translation>Log importieren</translation>
    </message>
    <message>
        <source>As they are written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>Spreadsheet day numbers</source>
        <translation>Tageszahlen (z. B. Excel)</translation>
    </message>
    <message>
        <source>From their size</source>
        <translation>Nach ihrer Größe</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>Unit of times</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>Add to the open project</source>
        <translation>Zum offenen Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Where the people were. It decides their weekdays, and the meaning of dates without a zone. Automatic is the project&apos;s zone, that of the dates&apos; offsets, or UTC.</source>
        <translation>Wo die Personen waren. Das bestimmt ihre Wochentage und die Bedeutung von Datumsangaben ohne Zone. Automatisch ist die Zone des Projekts, die der Offsets oder UTC.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>As the file suggests</source>
        <translation>Aus der Datei erkennen</translation>
    </message>
    <message>
        <source>The person addressed the other</source>
        <translation>Die Person wandte sich an die andere</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>such as calls</source>
        <translation>etwa Anrufe</translation>
    </message>
    <message>
        <source>metres, for coordinates</source>
        <translation>Meter, bei Koordinaten</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Unit of durations</source>
        <translation>Einheit der Dauern</translation>
    </message>
    <message>
        <source>Several in a cell</source>
        <translation>Mehrere je Zelle</translation>
    </message>
    <message>
        <source>Change columns</source>
        <translation>Spalten ändern</translation>
    </message>
    <message>
        <source>Replace its rows in the open project</source>
        <translation>Ihre Zeilen im offenen Projekt ersetzen</translation>
    </message>
    <message>
        <source>Keep as attributes: %1</source>
        <translation>Als Attribute übernehmen: %1</translation>
    </message>
    <message>
        <source>These columns are constant for each person.</source>
        <translation>Diese Spalten bleiben je Person gleich.</translation>
    </message>
</context>
<context>
    <name>tiescope::MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Import log…</source>
        <translation>Log &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a log</source>
        <translation>Log importieren</translation>
    </message>
    <message>
        <source>Import &amp;labels…</source>
        <translation>&amp;Labels importieren…</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Import &amp;attributes…</source>
        <translation>&amp;Attribute importieren…</translation>
    </message>
    <message>
        <source>Import people&apos;s attributes</source>
        <translation>Personenattribute importieren</translation>
    </message>
    <message>
        <source>Import s&amp;tudy…</source>
        <translation>S&amp;tudie importieren…</translation>
    </message>
    <message>
        <source>Import a study</source>
        <translation>Studie importieren</translation>
    </message>
    <message>
        <source>Rows left out…</source>
        <translation>Ausgelassene Zeilen…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Tiescope projects (*.tiescope);;All files (*)</source>
        <translation>Tiescope-Projekte (*.tiescope);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open the &amp;sample log</source>
        <translation>Beispiell&amp;og öffnen</translation>
    </message>
    <message>
        <source>Open the sample stud&amp;y</source>
        <translation>Beispiel&amp;studie öffnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Export &amp;report…</source>
        <translation>Be&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>&amp;Pseudonyms in exports</source>
        <translation>&amp;Pseudonyme in Exporten</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Tiescope is next started.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Tiescope.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Tiescope</source>
        <translation>Über &amp;Tiescope</translation>
    </message>
    <message>
        <source>About Tiescope</source>
        <translation>Über Tiescope</translation>
    </message>
    <message>
        <source>Tiescope %1

It follows Merritt, Jacobs, Mason and Clauset (2013) on ties, and Frommel, Sagl, Depping, Johanson, Miller and Mandryk (2020) on dyads. The word lists and the German translation are model-written.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Tiescope %1

Es folgt Merritt, Jacobs, Mason und Clauset (2013) bei Beziehungen sowie Frommel, Sagl, Depping, Johanson, Miller und Mandryk (2020) bei Dyaden. Die Wortlisten und die deutsche Übersetzung wurden von einem Sprachmodell verfasst.

Freie Software unter der GNU General Public License, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Dyads</source>
        <translation>Dyaden</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Simulated data, not real people</source>
        <translation>Simuliert, keine echten Personen</translation>
    </message>
    <message>
        <source>Changes save themselves</source>
        <translation>Speichert automatisch</translation>
    </message>
    <message>
        <source>Exports use pseudonyms</source>
        <translation>Exporte mit Pseudonymen</translation>
    </message>
    <message>
        <source>Bad rows were skipped. The first: %1</source>
        <translation>Fehlerhafte Zeilen wurden übersprungen. Die erste: %1</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Datei wird gelesen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>An import, a change or an export is still running. Quit without it?</source>
        <translation>Ein Import, eine Änderung oder ein Export läuft noch. Den Vorgang abbrechen und beenden?</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (Englisch)</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.parquet *.json *.jsonl *.ndjson *.sav *.zsav *.dta *.gz *.zst);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.parquet *.json *.jsonl *.ndjson *.sav *.zsav *.dta *.gz *.zst);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Tiescope projects (*.tiescope)</source>
        <translation>Tiescope-Projekte (*.tiescope)</translation>
    </message>
</context>
<context>
    <name>tiescope::ModelsPage</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>How well behaviour predicts affiliation</source>
        <translation>Wie gut Verhalten Verbundenheit vorhersagt</translation>
    </message>
    <message>
        <source>Predict the rating</source>
        <translation>Bewertung vorhersagen</translation>
    </message>
    <message>
        <source>Predict high or low</source>
        <translation>Hoch/niedrig vorhersagen</translation>
    </message>
    <message>
        <source>Nested protocol</source>
        <translation>Verschachtelt</translation>
    </message>
    <message>
        <source>As published (optimistic)</source>
        <translation>Wie publiziert (optimistisch)</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>The best set</source>
        <translation>Bester Satz</translation>
    </message>
    <message>
        <source>Choose a row to see its predictions.</source>
        <translation>Wählen Sie eine Zeile für ihre Vorhersagen.</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>Choose a result first.</source>
        <translation>Wählen Sie zuerst ein Ergebnis.</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Models (*.json)</source>
        <translation>Modelle (*.json)</translation>
    </message>
    <message>
        <source>Trains the chosen row&apos;s model on all rated rows that have its set, to apply to new dyads.</source>
        <translation>Trainiert das Modell der gewählten Zeile auf allen bewerteten Zeilen, die seinen Satz haben, zur Anwendung auf neue Dyaden.</translation>
    </message>
</context>
<context>
    <name>tiescope::NetworkDrawingCard</name>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Click a tie or a person.</source>
        <translation>Beziehung oder Person anklicken.</translation>
    </message>
    <message>
        <source>Centre on a person</source>
        <translation>Person zentrieren</translation>
    </message>
    <message>
        <source>Laying out the network</source>
        <translation>Netzwerk wird angeordnet</translation>
    </message>
    <message>
        <source>By community</source>
        <translation>Nach Community</translation>
    </message>
    <message>
        <source>By column %1</source>
        <translation>Nach Spalte %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
</context>
<context>
    <name>tiescope::NetworkPage</name>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>The ties that the log implies</source>
        <translation>Was das Log nahelegt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>GraphML…</source>
        <translation>GraphML…</translation>
    </message>
    <message>
        <source>Edge list (CSV)…</source>
        <translation>Kantenliste (CSV)…</translation>
    </message>
    <message>
        <source>Export network</source>
        <translation>Netzwerk exportieren</translation>
    </message>
    <message>
        <source>Apply a saved model</source>
        <translation>Gespeichertes Modell anwenden</translation>
    </message>
    <message>
        <source>Models (*.json);;All files (*)</source>
        <translation>Modelle (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Apply a saved model…</source>
        <translation>Modell anwenden…</translation>
    </message>
    <message>
        <source>A tie is a score at or above</source>
        <translation>Beziehung ab einem Score von</translation>
    </message>
    <message>
        <source>Measuring the network</source>
        <translation>Netzwerk wird ausgewertet</translation>
    </message>
    <message>
        <source>Not checked against labels</source>
        <translation>Nicht an Labels geprüft</translation>
    </message>
    <message>
        <source>On the labelled pairs: %1</source>
        <translation>Auf den gelabelten Paaren: %1</translation>
    </message>
    <message>
        <source>Edge list (workbook)…</source>
        <translation>Kantenliste (Arbeitsmappe)…</translation>
    </message>
</context>
<context>
    <name>tiescope::Page</name>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Import a table with a row for each person in each dyad, or open the sample study from the Start page.</source>
        <translation>Importieren Sie eine Tabelle mit einer Zeile je Person und Dyade oder öffnen Sie die Beispielstudie auf der Seite Start.</translation>
    </message>
    <message>
        <source>Import a log of who interacted with whom and when, or open the sample from the Start page.</source>
        <translation>Importieren Sie ein Log darüber, wer wann mit wem interagiert hat, oder öffnen Sie das Beispiel auf der Seite Start.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>The other pages can be used meanwhile.</source>
        <translation>Die anderen Seiten bleiben währenddessen nutzbar.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>This page needs a log</source>
        <translation>Diese Seite braucht ein Log</translation>
    </message>
    <message>
        <source>This page needs labels</source>
        <translation>Diese Seite braucht Labels</translation>
    </message>
    <message>
        <source>This study is not enough</source>
        <translation>Diese Studie reicht nicht aus</translation>
    </message>
    <message>
        <source>This page needs a study</source>
        <translation>Diese Seite braucht eine Studie</translation>
    </message>
    <message>
        <source>This could not be computed</source>
        <translation>Dies konnte nicht berechnet werden</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
</context>
<context>
    <name>tiescope::PairInspector</name>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Whether the first person counts the other as a friend. Alt+Y says yes, and Alt+N no.</source>
        <translation>Ob die erste Person die andere zu ihren Freunden zählt. Alt+Y heißt ja, Alt+N nein.</translation>
    </message>
    <message>
        <source>Choose a pair to see when and how the two met.</source>
        <translation>Wählen Sie ein Paar, um seine Begegnungen zu sehen.</translation>
    </message>
    <message>
        <source>Inspecting the pair</source>
        <translation>Paar wird untersucht</translation>
    </message>
    <message>
        <source>Cancelled. Choose a pair to go on.</source>
        <translation>Abgebrochen. Wählen Sie ein Paar, um fortzufahren.</translation>
    </message>
    <message>
        <source>Undo my label</source>
        <translation>Label zurücknehmen</translation>
    </message>
</context>
<context>
    <name>tiescope::PairsPage</name>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Who met whom, and how often</source>
        <translation>Wer wem wie oft begegnet ist</translation>
    </message>
    <message>
        <source>Pairs to show</source>
        <translation>Angezeigte Paare</translation>
    </message>
    <message>
        <source>Find a person</source>
        <translation>Person suchen</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Alle Paare</translation>
    </message>
    <message>
        <source>To label: most uncertain first</source>
        <translation>Zum Labeln: unsicherste zuerst</translation>
    </message>
    <message>
        <source>Labelled pairs</source>
        <translation>Gelabelte Paare</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>Non-friends</source>
        <translation>Nicht-Freunde</translation>
    </message>
    <message>
        <source>Export pairs</source>
        <translation>Paare exportieren</translation>
    </message>
    <message>
        <source>Export these pairs as CSV or a workbook</source>
        <translation>Diese Paare als CSV oder Arbeitsmappe exportieren</translation>
    </message>
</context>
<context>
    <name>tiescope::PeopleImportDialog</name>
    <message>
        <source>Import people&apos;s attributes</source>
        <translation>Personenattribute importieren</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Keep the project&apos;s other attributes</source>
        <translation>Die übrigen Attribute des Projekts behalten</translation>
    </message>
    <message>
        <source>such as class, gender</source>
        <translation>etwa Klasse, Geschlecht</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
</context>
<context>
    <name>tiescope::PredictorsPage</name>
    <message>
        <source>Predictors</source>
        <translation>Prädiktoren</translation>
    </message>
    <message>
        <source>Which features reveal friendship</source>
        <translation>Welche Merkmale Freundschaft zeigen</translation>
    </message>
    <message>
        <source>Together and one at a time</source>
        <translation>Zusammen und einzeln</translation>
    </message>
    <message>
        <source>Save the combined model…</source>
        <translation>Kombiniertes Modell speichern…</translation>
    </message>
    <message>
        <source>Tick a row to draw its curve, and choose one to set its threshold.</source>
        <translation>Ein Haken zeigt die Kurve einer Zeile, ihre Auswahl die Schwelle.</translation>
    </message>
    <message>
        <source>Save the combined model</source>
        <translation>Kombiniertes Modell speichern</translation>
    </message>
    <message>
        <source>Models (*.json)</source>
        <translation>Modelle (*.json)</translation>
    </message>
    <message>
        <source>%1 In the paper: %2.</source>
        <translation>%1 Im Artikel: %2.</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>Eingaben…</translation>
    </message>
</context>
<context>
    <name>tiescope::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
</context>
<context>
    <name>tiescope::RecordingsView</name>
    <message>
        <source>Streams</source>
        <translation>Datenströme</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Feature over time</source>
        <translation>Merkmal im Zeitverlauf</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
</context>
<context>
    <name>tiescope::ResultDetails</name>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Unrated rows</source>
        <translation>Unbewertete Zeilen</translation>
    </message>
    <message>
        <source>High is a score at or above</source>
        <translation>Hoch ab einem Score von</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Modelleigen</translation>
    </message>
    <message>
        <source>Predicting the unrated rows</source>
        <translation>Unbewertete Zeilen werden vorhergesagt</translation>
    </message>
    <message>
        <source>High, and predicted high</source>
        <translation>Hoch, Vorhersage hoch</translation>
    </message>
    <message>
        <source>High, but predicted low</source>
        <translation>Hoch, Vorhersage niedrig</translation>
    </message>
    <message>
        <source>Low, but predicted high</source>
        <translation>Niedrig, Vorhersage hoch</translation>
    </message>
    <message>
        <source>Low, and predicted low</source>
        <translation>Niedrig, Vorhersage niedrig</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Computed from each row&apos;s mean prediction over the repeats. The score is optimistic for a threshold that was tuned on these predictions.</source>
        <translation>Berechnet aus der mittleren Vorhersage jeder Zeile über die Wiederholungen. Für eine an diesen Vorhersagen gewählte Schwelle fällt der Wert zu günstig aus.</translation>
    </message>
</context>
<context>
    <name>tiescope::SensitivityPage</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>How much the results hang on the settings</source>
        <translation>Wie sehr Ergebnisse von Einstellungen abhängen</translation>
    </message>
    <message>
        <source>Settings compared</source>
        <translation>Einstellungsvergleich</translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Choosing the best AUC among many settings flatters it a little.</source>
        <translation>Die beste AUC aus vielen Einstellungen fällt etwas zu günstig aus.</translation>
    </message>
    <message>
        <source>Networks of %1, by the default rule</source>
        <translation>Netzwerke zum Score %1, nach Standardregel</translation>
    </message>
</context>
<context>
    <name>tiescope::SettingsCard</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>These apply at once, with no new import, and can be undone.</source>
        <translation>Sie gelten sofort, ohne neuen Import, und sind widerrufbar.</translation>
    </message>
</context>
<context>
    <name>tiescope::SqlPage</name>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Ask the project anything; a query can only read</source>
        <translation>Das Projekt frei abfragen; Abfragen können nur lesen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Double-click a name to put it into the query.</source>
        <translation>Ein Doppelklick fügt den Namen in die Abfrage ein.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>In SQLite&apos;s dialect. %1 runs it.</source>
        <translation>Im SQLite-Dialekt. %1 führt sie aus.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Noch nicht ausgeführt</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Rows: %L1</source>
        <translation>Zeilen: %L1</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Export as CSV or a workbook</source>
        <translation>Als CSV oder Arbeitsmappe exportieren</translation>
    </message>
</context>
<context>
    <name>tiescope::StartPage</name>
    <message>
        <source>Study social ties from behaviour</source>
        <translation>Beziehungen am Verhalten erforschen</translation>
    </message>
    <message>
        <source>Find the friendships hidden in a log of who met whom, or predict how close two people felt. Your data stays here.</source>
        <translation>Finden Sie verborgene Freundschaften in einem Log von Begegnungen oder sagen Sie vorher, wie nah sich zwei Menschen fühlten. Ihre Daten bleiben hier.</translation>
    </message>
    <message>
        <source>Import a log</source>
        <translation>Log importieren</translation>
    </message>
    <message>
        <source>Import a study</source>
        <translation>Studie importieren</translation>
    </message>
    <message>
        <source>A table with a row for each person in each dyad: their rating, and features of their behaviour.</source>
        <translation>Eine Tabelle mit einer Zeile je Person und Dyade: ihre Bewertung und Merkmale ihres Verhaltens.</translation>
    </message>
    <message>
        <source>Try the sample log</source>
        <translation>Beispiellog testen</translation>
    </message>
    <message>
        <source>A month of simulated online matches, with a friendship survey.</source>
        <translation>Ein Monat simulierter Online-Spiele mit Freundschaftsbefragung.</translation>
    </message>
    <message>
        <source>Try the sample study</source>
        <translation>Beispielstudie testen</translation>
    </message>
    <message>
        <source>23 simulated dyads with 75 features of speech, words, faces and play.</source>
        <translation>23 simulierte Dyaden mit 75 Merkmalen aus Sprechen, Wörtern, Mimik und Spiel.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>A project is one file, and saves itself.</source>
        <translation>Ein Projekt ist eine Datei und speichert sich selbst.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Matches, meetings, calls or check-ins, as a table. You can also drop the file on this window.</source>
        <translation>Spiele, Treffen, Anrufe oder Check-ins als Tabelle. Sie können die Datei auch in dieses Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>tiescope::StudyImportDialog</name>
    <message>
        <source>Import a study</source>
        <translation>Studie importieren</translation>
    </message>
    <message>
        <source>Scale item</source>
        <translation>Skalenitem</translation>
    </message>
    <message>
        <source>Reversed item</source>
        <translation>Inverses Item</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Replace the open project&apos;s study</source>
        <translation>Studie des offenen Projekts ersetzen</translation>
    </message>
    <message>
        <source>Add to the open project</source>
        <translation>Zum offenen Projekt hinzufügen</translation>
    </message>
    <message>
        <source>such as 1-7</source>
        <translation>z. B. 1-7</translation>
    </message>
    <message>
        <source>The lowest and the highest possible answer, between which items are reversed.</source>
        <translation>Die niedrigste und die höchste mögliche Antwort, zwischen denen Items umgepolt werden.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>such as never, sometimes, often</source>
        <translation>z. B. nie, manchmal, oft</translation>
    </message>
    <message>
        <source>The scale&apos;s answers in words, from the lowest to the highest.</source>
        <translation>Die Antworten der Skala in Worten, von der niedrigsten zur höchsten.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>such as -99, 999</source>
        <translation>z. B. -99, 999</translation>
    </message>
    <message>
        <source>The numbers that mean no answer, or “none”. They are inferred if this is empty.</source>
        <translation>Die Zahlen, die keine Antwort bedeuten, oder „none“. Ist das Feld leer, werden sie erschlossen.</translation>
    </message>
    <message>
        <source>Codes for no answer</source>
        <translation>Codes für keine Antwort</translation>
    </message>
</context>
<context>
    <name>tiescope::StudyPage</name>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Who met whom, what they reported, and what is known of them</source>
        <translation>Wer wen traf, was sie berichteten und was über sie bekannt ist</translation>
    </message>
    <message>
        <source>Extract features…</source>
        <translation>Merkmale extrahieren…</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Apply a saved model…</source>
        <translation>Modell anwenden…</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Apply a saved model</source>
        <translation>Gespeichertes Modell anwenden</translation>
    </message>
    <message>
        <source>Models (*.json);;All files (*)</source>
        <translation>Modelle (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The table lists recordings, which have yet to be turned into features.</source>
        <translation>Die Tabelle nennt Aufnahmen, aus denen noch Merkmale zu extrahieren sind.</translation>
    </message>
    <message>
        <source>Extract features</source>
        <translation>Merkmale extrahieren</translation>
    </message>
    <message>
        <source>Expressions in videos need a model. FER+ can be downloaded from Hugging Face, and no data is sent. A model of your own can be chosen under “Extract features…”.</source>
        <translation>Die Mimik in Videos erfordert ein Modell. FER+ lässt sich von Hugging Face herunterladen; dabei werden keine Daten gesendet. Ein eigenes Modell wählen Sie unter „Merkmale extrahieren…“.</translation>
    </message>
    <message>
        <source>Download and extract</source>
        <translation>Laden und extrahieren</translation>
    </message>
    <message>
        <source>Applying the model</source>
        <translation>Modell wird angewendet</translation>
    </message>
    <message>
        <source>Missing files: %L1, such as %2. Features that were extracted from them are kept.</source>
        <translation>Fehlende Dateien: %L1, etwa %2. Daraus extrahierte Merkmale bleiben erhalten.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Choose the folder that holds the missing files</source>
        <translation>Ordner mit den fehlenden Dateien wählen</translation>
    </message>
</context>
<context>
    <name>tiescope::TableCard</name>
    <message>
        <source>Export as CSV or a workbook</source>
        <translation>Als CSV oder Arbeitsmappe exportieren</translation>
    </message>
</context>
<context>
    <name>tiescope::ThresholdCard</name>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>%1 at or below</source>
        <translation>%1 höchstens</translation>
    </message>
    <message>
        <source>%1 at or above</source>
        <translation>%1 mindestens</translation>
    </message>
    <message>
        <source>Best F1</source>
        <translation>Bestes F1</translation>
    </message>
</context>
<context>
    <name>tiescope::ThresholdSlider</name>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Threshold, by rank</source>
        <translation>Schwelle, nach Rang</translation>
    </message>
    <message>
        <source>The arrow keys move to the next distinct score.</source>
        <translation>Die Pfeiltasten springen zum nächsten abweichenden Score.</translation>
    </message>
</context>
<context>
    <name>tiescope::TreePage</name>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>How features combine to find friends</source>
        <translation>Wie Merkmale zusammen Freunde finden</translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation>Merkmalssätze</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Grown on half of the respondents; the leaves count the other half. Click a box to see its pairs.</source>
        <translation>Auf einer Hälfte der Befragten erstellt; die Blätter zählen die andere. Ein Klick auf einen Knoten zeigt seine Paare.</translation>
    </message>
    <message>
        <source>Means over all splits. Choose a row to see its tree.</source>
        <translation>Mittel aller Aufteilungen. Eine gewählte Zeile zeigt ihren Baum.</translation>
    </message>
    <message>
        <source>Test pairs in the tree&apos;s node</source>
        <translation>Testpaare im Knoten des Baums</translation>
    </message>
    <message>
        <source>Pruning</source>
        <translation>Pruning</translation>
    </message>
    <message>
        <source>Size of the tree</source>
        <translation>Größe des Baums</translation>
    </message>
    <message>
        <source>From the root alone to the whole tree</source>
        <translation>Von der Wurzel allein bis zum ganzen Baum</translation>
    </message>
    <message>
        <source>Cross-validation chose a size of %1. Mean AUC over all splits: %2.</source>
        <translation>Die Kreuzvalidierung wählte Größe %1. Mittlere AUC aller Aufteilungen: %2.</translation>
    </message>
</context>
<context>
    <name>tiescope::Workspace</name>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Projekt wird geöffnet</translation>
    </message>
    <message>
        <source>Making the sample</source>
        <translation>Beispiel wird erstellt</translation>
    </message>
    <message>
        <source>Importing the study</source>
        <translation>Studie wird importiert</translation>
    </message>
    <message>
        <source>Extracting features</source>
        <translation>Merkmale werden extrahiert</translation>
    </message>
    <message>
        <source>Importing the log</source>
        <translation>Log wird importiert</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Import attributes</source>
        <translation>Attribute importieren</translation>
    </message>
    <message>
        <source>Label a pair</source>
        <translation>Paar labeln</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Modell wird gelesen</translation>
    </message>
    <message>
        <source>Change settings</source>
        <translation>Einstellungen ändern</translation>
    </message>
    <message>
        <source>Merging ids</source>
        <translation>IDs werden zusammengeführt</translation>
    </message>
    <message>
        <source>Saved %1, with pseudonyms</source>
        <translation>%1 gespeichert, mit Pseudonymen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Change threshold</source>
        <translation>Schwelle ändern</translation>
    </message>
    <message>
        <source>Files located: %L1 of %L2.</source>
        <translation>Gefundene Dateien: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Locating files</source>
        <translation>Dateien werden gesucht</translation>
    </message>
    <message>
        <source>Cancelled. The next extraction resumes after the finished recordings.</source>
        <translation>Abgebrochen. Die nächste Extraktion macht nach den fertigen Aufnahmen weiter.</translation>
    </message>
    <message>
        <source>Import log</source>
        <translation>Protokoll importieren</translation>
    </message>
    <message>
        <source>Change attributes</source>
        <translation>Attribute ändern</translation>
    </message>
    <message>
        <source>Files removed: %1. Edit › Undo brings them back.</source>
        <translation>Entfernte Dateien: %1. Bearbeiten › Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Remove file</source>
        <translation>Datei entfernen</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>Eine Kopie wird gespeichert</translation>
    </message>
</context>
</TS>
