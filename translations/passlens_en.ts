<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>The device&apos;s size gives no budget, because of %Ln weight(s) of unknown size.</source>
        <translation>
            <numerusform>The device&apos;s size gives no budget, because of %Ln weight of unknown size.</numerusform>
            <numerusform>The device&apos;s size gives no budget, because of %Ln weights of unknown size.</numerusform>
        </translation>
    </message>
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
    <message numerus="yes">
        <source>Each gear needs %n value(s), with &quot;;&quot; between the gears.</source>
        <translation>
            <numerusform>Each gear needs %n value, with &quot;;&quot; between the gears.</numerusform>
            <numerusform>Each gear needs %n values, with &quot;;&quot; between the gears.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The root keeps only its inputs, its constants and its output. Its %n other node(s) will return in each branch.</source>
        <translation>
            <numerusform>The root keeps only its inputs, its constants and its output. Its %n other node will return in each branch.</numerusform>
            <numerusform>The root keeps only its inputs, its constants and its output. Its %n other nodes will return in each branch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The branch gets its %n constant(s) from the Case, as Data nodes, so that the weights exist once.</source>
        <translation>
            <numerusform>The branch gets its %n constant from the Case, as Data nodes, so that the weights exist once.</numerusform>
            <numerusform>The branch gets its %n constants from the Case, as Data nodes, so that the weights exist once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %1, %2 falls due in %n operation(s).</source>
        <translation>
            <numerusform>After %1, %2 falls due in %n operation.</numerusform>
            <numerusform>After %1, %2 falls due in %n operations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %n leaf function(s), and each is handled by itself.</source>
        <translation>
            <numerusform>The file has %n leaf function, and each is handled by itself.</numerusform>
            <numerusform>The file has %n leaf functions, and each is handled by itself.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n operation(s) for allocation and synchronisation, which CopyOutResolve never sees.</source>
        <translation>
            <numerusform>%1 loses %n operation for allocation and synchronisation, which CopyOutResolve never sees.</numerusform>
            <numerusform>%1 loses %n operations for allocation and synchronisation, which CopyOutResolve never sees.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The graph has %n node(s) of type ExecuteOpLaunch. No other kind of launch counts.</source>
        <translation>
            <numerusform>The graph has %n node of type ExecuteOpLaunch. No other kind of launch counts.</numerusform>
            <numerusform>The graph has %n nodes of type ExecuteOpLaunch. No other kind of launch counts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n new edge(s), no buffer of this launch is released until all of them are allocated.</source>
        <translation>
            <numerusform>With %n new edge, no buffer of this launch is released until all of them are allocated.</numerusform>
            <numerusform>With %n new edges, no buffer of this launch is released until all of them are allocated.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By their _data_flow_handle, the nodes form %n group(s).</source>
        <translation>
            <numerusform>By their _data_flow_handle, the nodes form %n group.</numerusform>
            <numerusform>By their _data_flow_handle, the nodes form %n groups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n stage</numerusform>
            <numerusform>%n stages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) without a change</source>
        <translation>
            <numerusform>%n stage without a change</numerusform>
            <numerusform>%n stages without a change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It first holds here, for %n node(s).</source>
        <translation>
            <numerusform>It first holds here, for %n node.</numerusform>
            <numerusform>It first holds here, for %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln tensor(s) of unknown size.</source>
        <translation>
            <numerusform>It leaves out %Ln tensor of unknown size.</numerusform>
            <numerusform>It leaves out %Ln tensors of unknown size.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Those leave out %Ln weight(s) of unknown size.</source>
        <translation>
            <numerusform>Those leave out %Ln weight of unknown size.</numerusform>
            <numerusform>Those leave out %Ln weights of unknown size.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Swapping %Ln tensor(s) takes the peak from %1 to %2. That moves %3 out and back, in about %4 ms.</source>
        <translation>
            <numerusform>Swapping %Ln tensor takes the peak from %1 to %2. That moves %3 out and back, in about %4 ms.</numerusform>
            <numerusform>Swapping %Ln tensors takes the peak from %1 to %2. That moves %3 out and back, in about %4 ms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The order of execution changes in the plan&apos;s favour through %Ln swap(s).</source>
        <translation>
            <numerusform>The order of execution changes in the plan&apos;s favour through %Ln swap.</numerusform>
            <numerusform>The order of execution changes in the plan&apos;s favour through %Ln swaps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The peak leaves out %Ln tensor(s) of unknown size, so it is no promise. Bind the dimensions.</source>
        <translation>
            <numerusform>The peak leaves out %Ln tensor of unknown size, so it is no promise. Bind the dimensions.</numerusform>
            <numerusform>The peak leaves out %Ln tensors of unknown size, so it is no promise. Bind the dimensions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 does not stay on the host, but the order changes: it is released %n operator(s) sooner.</source>
        <translation>
            <numerusform>%1 does not stay on the host, but the order changes: it is released %n operator sooner.</numerusform>
            <numerusform>%1 does not stay on the host, but the order changes: it is released %n operators sooner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Estimate, without %Ln unknown tensor(s)</source>
        <translation>
            <numerusform>Estimate, without %Ln unknown tensor</numerusform>
            <numerusform>Estimate, without %Ln unknown tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Peak %1, for %2 moved in %Ln tensor(s)</source>
        <translation>
            <numerusform>Peak %1, for %2 moved in %Ln tensor</numerusform>
            <numerusform>Peak %1, for %2 moved in %Ln tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n place</numerusform>
            <numerusform>%n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Isolated: %Ln node(s)</source>
        <translation>
            <numerusform>Isolated: %Ln node</numerusform>
            <numerusform>Isolated: %Ln nodes</numerusform>
        </translation>
    </message>
</context>
</TS>
