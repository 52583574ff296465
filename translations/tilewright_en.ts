<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tilewright</name>
    <message numerus="yes">
        <source>the legend has no entry for %1, the colour of %n square(s), first at %2</source>
        <translation>
            <numerusform>the legend has no entry for %1, the colour of %n square, first at %2</numerusform>
            <numerusform>the legend has no entry for %1, the colour of %n squares, first at %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) of the same kind</source>
        <translation>
            <numerusform>%n more problem of the same kind</numerusform>
            <numerusform>%n more problems of the same kind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>unknown colour %1 in %n cell(s), first at (%2, %3)</source>
        <translation>
            <numerusform>unknown colour %1 in %n cell, first at (%2, %3)</numerusform>
            <numerusform>unknown colour %1 in %n cells, first at (%2, %3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more unknown colour(s); cells affected: %1</source>
        <translation>
            <numerusform>%n more unknown colour; cells affected: %1</numerusform>
            <numerusform>%n more unknown colours; cells affected: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), below its minimum of %2</source>
        <translation>
            <numerusform>%1 is in %n cell, below its minimum of %2</numerusform>
            <numerusform>%1 is in %n cells, below its minimum of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), above its maximum of %2</source>
        <translation>
            <numerusform>%1 is in %n cell, above its maximum of %2</numerusform>
            <numerusform>%1 is in %n cells, above its maximum of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more level(s)</source>
        <translation>
            <numerusform>%n more level</numerusform>
            <numerusform>%n more levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Previewed %1 on %n tile(s), and wrote nothing</source>
        <translation>
            <numerusform>Previewed %1 on %n tile, and wrote nothing</numerusform>
            <numerusform>Previewed %1 on %n tiles, and wrote nothing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %1 on %n tile(s)</source>
        <translation>
            <numerusform>Ran %1 on %n tile</numerusform>
            <numerusform>Ran %1 on %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n problem(s), listed under Problems)</source>
        <translation>
            <numerusform>%1 (%n problem, listed under Problems)</numerusform>
            <numerusform>%1 (%n problems, listed under Problems)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %n tile(s) as PNG.</source>
        <translation>
            <numerusform>Export %n tile as PNG.</numerusform>
            <numerusform>Export %n tiles as PNG.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after exporting %n tile(s)</source>
        <translation>
            <numerusform>Cancelled after exporting %n tile</numerusform>
            <numerusform>Cancelled after exporting %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n tile(s)</source>
        <translation>
            <numerusform>Exported %n tile</numerusform>
            <numerusform>Exported %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s)</source>
        <translation>
            <numerusform>Copied %n file</numerusform>
            <numerusform>Copied %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) selected</source>
        <translation>
            <numerusform>%n tile selected</numerusform>
            <numerusform>%n tiles selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the folder</source>
        <translation>
            <numerusform>%n tile in the folder</numerusform>
            <numerusform>%n tiles in the folder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n picture(s) into the User Data Folder?</source>
        <translation>
            <numerusform>Copy %n picture into the User Data Folder?</numerusform>
            <numerusform>Copy %n pictures into the User Data Folder?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n picture(s) in the library?</source>
        <translation>
            <numerusform>Replace %n picture in the library?</numerusform>
            <numerusform>Replace %n pictures in the library?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n variation(s) beside %1</source>
        <translation>
            <numerusform>Wrote %n variation beside %1</numerusform>
            <numerusform>Wrote %n variations beside %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n element</numerusform>
            <numerusform>%n elements</numerusform>
        </translation>
    </message>
</context>
</TS>
