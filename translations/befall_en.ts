<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>BulkEditor</name>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n event(s)</source>
        <translation>
            <numerusform>For %n event</numerusform>
            <numerusform>For %n events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>turn</numerusform>
            <numerusform>turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message numerus="yes">
        <source>%n wording(s)</source>
        <translation>
            <numerusform>%n wording</numerusform>
            <numerusform>%n wordings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CellEditor</name>
    <message numerus="yes">
        <source>Enter sets it for %n event(s).</source>
        <translation>
            <numerusform>Enter sets it for %n event.</numerusform>
            <numerusform>Enter sets it for %n events.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangesPane</name>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln change</numerusform>
            <numerusform>%Ln changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DurationRow</name>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>turn</numerusform>
            <numerusform>turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>year(s)</source>
        <translation>
            <numerusform>year</numerusform>
            <numerusform>years</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventGrid</name>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln event</numerusform>
            <numerusform>%Ln events</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message numerus="yes">
        <source>The project has %n warning(s).</source>
        <translation>
            <numerusform>The project has %n warning.</numerusform>
            <numerusform>The project has %n warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n balance test(s) fail</source>
        <translation>
            <numerusform>%n balance test fails</numerusform>
            <numerusform>%n balance tests fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n draft(s)</source>
        <translation>
            <numerusform>Keep the %n draft</numerusform>
            <numerusform>Keep the %n drafts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForecastBar</name>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>turn</numerusform>
            <numerusform>turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>run(s)</source>
        <translation>
            <numerusform>run</numerusform>
            <numerusform>runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) so far…</source>
        <translation>
            <numerusform>%Ln run so far…</numerusform>
            <numerusform>%Ln runs so far…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForecastSummary</name>
    <message numerus="yes">
        <source>Forecast · %Ln run(s)</source>
        <translation>
            <numerusform>Forecast · %Ln run</numerusform>
            <numerusform>Forecast · %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>times in %n turn(s)</source>
        <translation>
            <numerusform>times in %n turn</numerusform>
            <numerusform>times in %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForecastWording</name>
    <message numerus="yes">
        <source>never in %Ln run(s)</source>
        <translation>
            <numerusform>never in %Ln run</numerusform>
            <numerusform>never in %Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message numerus="yes">
        <source>This change has outdated %n translation(s). If the meaning is the same, keep them current.</source>
        <translation>
            <numerusform>This change has outdated %n translation. If the meaning is the same, keep them current.</numerusform>
            <numerusform>This change has outdated %n translations. If the meaning is the same, keep them current.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportStringsSheet</name>
    <message numerus="yes">
        <source>Imported %n translation(s). Ctrl+Z undoes that.</source>
        <translation>
            <numerusform>Imported %n translation. Ctrl+Z undoes that.</numerusform>
            <numerusform>Imported %n translations. Ctrl+Z undoes that.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LanguageBar</name>
    <message numerus="yes">
        <source>Purged %n translation(s).</source>
        <translation>
            <numerusform>Purged %n translation.</numerusform>
            <numerusform>Purged %n translations.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LastingRow</name>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>turn</numerusform>
            <numerusform>turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>year(s)</source>
        <translation>
            <numerusform>year</numerusform>
            <numerusform>years</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NodeCard</name>
    <message numerus="yes">
        <source>Show the %n card(s) after it (Space)</source>
        <translation>
            <numerusform>Show the %n card after it (Space)</numerusform>
            <numerusform>Show the %n cards after it (Space)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n year</numerusform>
            <numerusform>%n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScriptView</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShortList</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n balance test(s) fail</source>
        <translation>
            <numerusform>%n balance test fails</numerusform>
            <numerusform>%n balance tests fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n comment</numerusform>
            <numerusform>%n comments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StringProblems</name>
    <message numerus="yes">
        <source>Filled in %n string(s).</source>
        <translation>
            <numerusform>Filled in %n string.</numerusform>
            <numerusform>Filled in %n strings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more string(s) with this source to do.</source>
        <translation>
            <numerusform>%n more string with this source to do.</numerusform>
            <numerusform>%n more strings with this source to do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more string(s) with this source, translated otherwise.</source>
        <translation>
            <numerusform>%n more string with this source, translated otherwise.</numerusform>
            <numerusform>%n more strings with this source, translated otherwise.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TuneCard</name>
    <message numerus="yes">
        <source>Apply %n change(s)</source>
        <translation>
            <numerusform>Apply %n change</numerusform>
            <numerusform>Apply %n changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::BulkForm</name>
    <message numerus="yes">
        <source>Change %1 of %n event(s)</source>
        <translation>
            <numerusform>Change %1 of %n event</numerusform>
            <numerusform>Change %1 of %n events</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::CodeRow</name>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>turn</numerusform>
            <numerusform>turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::EntityTable</name>
    <message numerus="yes">
        <source>Copied %n row(s), with their headings.</source>
        <translation>
            <numerusform>Copied %n row, with its headings.</numerusform>
            <numerusform>Copied %n rows, with their headings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::Exporter</name>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln event</numerusform>
            <numerusform>%Ln events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s)</source>
        <translation>
            <numerusform>%Ln picture</numerusform>
            <numerusform>%Ln pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>players will see %n draft(s)</source>
        <translation>
            <numerusform>players will see %n draft</numerusform>
            <numerusform>players will see %n drafts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::FolderSync</name>
    <message numerus="yes">
        <source>%n more in Changes</source>
        <translation>
            <numerusform>%n more in Changes</numerusform>
            <numerusform>%n more in Changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::NodeForecast</name>
    <message numerus="yes">
        <source>%1 of players see it (%2), on average %3 times in %n turn(s).</source>
        <translation>
            <numerusform>%1 of players see it (%2), on average %3 times in %n turn.</numerusform>
            <numerusform>%1 of players see it (%2), on average %3 times in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It never happened in %Ln run(s). That does not prove it impossible.</source>
        <translation>
            <numerusform>It never happened in %Ln run. That does not prove it impossible.</numerusform>
            <numerusform>It never happened in %Ln runs. That does not prove it impossible.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::PlayersBeside</name>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::ProblemList</name>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln event</numerusform>
            <numerusform>%Ln events</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::Selection</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::TextSearch</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n text(s)</source>
        <translation>
            <numerusform>in %n text</numerusform>
            <numerusform>in %n texts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::Uses</name>
    <message numerus="yes">
        <source>Changed or started in %n place(s)</source>
        <translation>
            <numerusform>Changed or started in %n place</numerusform>
            <numerusform>Changed or started in %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read in %n place(s)</source>
        <translation>
            <numerusform>read in %n place</numerusform>
            <numerusform>read in %n places</numerusform>
        </translation>
    </message>
</context>
</TS>
