<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>MainMenu</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Main Menu</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Gems: {}</source>
        <translation>Juwelen: {}</translation>
    </message>
    <message>
        <source>Refills: {}</source>
        <translation>Nachschub: {}</translation>
    </message>
    <message>
        <source>That was the last gem!|Click the terminal for more.</source>
        <translation>Das war das letzte Juwel!|Am Terminal gibt es neue.</translation>
    </message>
    <message>
        <source>Rival forward</source>
        <translation>Rivale vorwärts</translation>
    </message>
    <message>
        <source>Rival back</source>
        <translation>Rivale rückwärts</translation>
    </message>
    <message>
        <source>Rival left</source>
        <translation>Rivale links</translation>
    </message>
    <message>
        <source>Rival right</source>
        <translation>Rivale rechts</translation>
    </message>
</context>
<context>
    <name>SettingsMenu</name>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Press a key or button</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>Reset Controls</source>
        <translation>Steuerung zurücksetzen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>hud</name>
    <message>
        <source>Gems left: %1</source>
        <translation>Übrige Juwelen: %1</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Lighthouse keeper</source>
        <translation>Leuchtturmwärter</translation>
    </message>
</context>
<context>
    <name>terminal</name>
    <message>
        <source>Island Terminal</source>
        <translation>Inselterminal</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>Drop More Gems</source>
        <translation>Neue Juwelen</translation>
    </message>
</context>
<context>
    <name>title</name>
    <message>
        <source>Two Players</source>
        <translation>Zwei Spieler</translation>
    </message>
</context>
</TS>
