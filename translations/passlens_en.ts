<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>passlens::Tr</name>
    <message numerus="yes">
        <source>Not understood either: %n more kind(s) of field.</source>
        <translation>
            <numerusform>Not understood either: %n more kind of field.</numerusform>
            <numerusform>Not understood either: %n more kinds of field.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The device memory of %1 (%2) is free while %n operator(s) run.</source>
        <translation>
            <numerusform>The device memory of %1 (%2) is free while %n operator runs.</numerusform>
            <numerusform>The device memory of %1 (%2) is free while %n operators run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n input(s), counted from 0, and &quot;%2&quot; is not one of them.</source>
        <translation>
            <numerusform>%1 has %n input, counted from 0, and &quot;%2&quot; is not one of them.</numerusform>
            <numerusform>%1 has %n inputs, counted from 0, and &quot;%2&quot; is not one of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pass ends with %n tensor(s) swapped. What that frees depends on GE&apos;s next sort.</source>
        <translation>
            <numerusform>The pass ends with %n tensor swapped. What that frees depends on GE&apos;s next sort.</numerusform>
            <numerusform>The pass ends with %n tensors swapped. What that frees depends on GE&apos;s next sort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n edge</numerusform>
            <numerusform>%n edges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Graphviz failed on %n part(s) of the graph, shown in a plain arrangement instead. The Log has the cause.</source>
        <translation>
            <numerusform>Graphviz failed on %n part of the graph, shown in a plain arrangement instead. The Log has the cause.</numerusform>
            <numerusform>Graphviz failed on %n parts of the graph, shown in a plain arrangement instead. The Log has the cause.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edge(s)</source>
        <translation>
            <numerusform>%Ln edge</numerusform>
            <numerusform>%Ln edges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--step: the run has only %n step(s).</source>
        <translation>
            <numerusform>--step: the run has only %n step.</numerusform>
            <numerusform>--step: the run has only %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has the shape %2, so it needs %n dimension(s).</source>
        <translation>
            <numerusform>%1 has the shape %2, so it needs %n dimension.</numerusform>
            <numerusform>%1 has the shape %2, so it needs %n dimensions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is a flow model. PassLens does not show the %n sub-model(s) in it.</source>
        <translation>
            <numerusform>This is a flow model. PassLens does not show the %n sub-model in it.</numerusform>
            <numerusform>This is a flow model. PassLens does not show the %n sub-models in it.</numerusform>
        </translation>
    </message>
</context>
</TS>
