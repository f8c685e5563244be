<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message numerus="yes">
        <source>The device&apos;s size gives no budget, because of %Ln weight(s) of unknown size.</source>
        <translation>
            <numerusform>有 %Ln 个权重大小未知，无法由 Device 内存大小得出预算。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: byte 0: the file is empty.</source>
        <translation>%1：字节 0：文件为空。</translation>
    </message>
    <message>
        <source>%1: the file has %2, and the limit is %3.</source>
        <translation>%1：文件大小为 %2，上限为 %3。</translation>
    </message>
    <message>
        <source>%1: byte %2: %3</source>
        <translation>%1：字节 %2：%3</translation>
    </message>
    <message>
        <source>a compressed attribute of node &quot;%1&quot; refers to entry %2 of a table that has %3.</source>
        <translation>节点“%1”的压缩属性引用了表项 %2，但该表只有 %3 项。</translation>
    </message>
    <message>
        <source>this subgraph holds no graph.</source>
        <translation>此子图不含任何图。</translation>
    </message>
    <message>
        <source>%1: the graph cannot be saved as ge_proto: %2</source>
        <translation>%1：无法将图保存为 ge_proto：%2</translation>
    </message>
    <message>
        <source>its operations are PyPTO&apos;s.</source>
        <translation>图中是 PyPTO 的操作。</translation>
    </message>
    <message>
        <source>two nodes are named &quot;%1&quot;, so their consumers would be mixed up.</source>
        <translation>有两个节点都名为“%1”，它们的消费者会被混淆。</translation>
    </message>
    <message>
        <source>input %1 has several producers.</source>
        <translation>输入 %1 有多个生产者。</translation>
    </message>
    <message>
        <source>PyPTO&apos;s dumps do not record %1. Set it to the value of your compile.</source>
        <translation>PyPTO 的 dump 文件不记录 %1。请将其设为编译时所用的值。</translation>
    </message>
    <message>
        <source>The coalescing value is 0 by default, which turns the pass off. Set it to 1 or more.</source>
        <translation>合并值默认为 0，即关闭此 Pass。请设为 1 或更大的值。</translation>
    </message>
    <message>
        <source>The coalescing value is %1, so kept calls will be at least that many operations apart.</source>
        <translation>合并值为 %1，因此保留的调用之间至少相隔这么多个操作。</translation>
    </message>
    <message>
        <source>The coalescing value is 0, so the pass does nothing.</source>
        <translation>合并值为 0，此 Pass 不做任何处理。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 4GiB, 500 MB or 1024.</source>
        <translation>“%1”不是有效的大小，应形如 4GiB、500 MB 或 1024。</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 split off %2</source>
        <translation>从 %2 拆分出 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>graph: %1</source>
        <translation>图：%1</translation>
    </message>
    <message>
        <source>added: control edge</source>
        <translation>新增：控制边</translation>
    </message>
    <message>
        <source>added: data edge</source>
        <translation>新增：数据边</translation>
    </message>
    <message>
        <source>removed: control edge</source>
        <translation>删除：控制边</translation>
    </message>
    <message>
        <source>removed: data edge</source>
        <translation>删除：数据边</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>%1 folded from %2</source>
        <translation>%2 折叠为 %1</translation>
    </message>
    <message>
        <source>%1 fused from %2</source>
        <translation>%2 融合为 %1</translation>
    </message>
    <message>
        <source>matched %1</source>
        <translation>匹配方式：%1</translation>
    </message>
    <message>
        <source>%1 renamed, %2</source>
        <translation>%1 已重命名，%2</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>%1 retyped to %2</source>
        <translation>%1 的类型改为 %2</translation>
    </message>
    <message>
        <source>moved to graph %1</source>
        <translation>移至图 %1</translation>
    </message>
    <message>
        <source>%1 fused or folded away</source>
        <translation>%1 被融合或折叠</translation>
    </message>
    <message>
        <source>%1 renamed</source>
        <translation>%1 已重命名</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 已修改</translation>
    </message>
    <message>
        <source>Nodes: %1.</source>
        <translation>节点：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Edges: %1 added, %2 removed.</source>
        <translation>边：新增 %1 条，删除 %2 条。</translation>
    </message>
    <message>
        <source>Graph attributes: %1 changed.</source>
        <translation>图属性：修改 %1 项。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>set to %1</source>
        <translation>设为 %1</translation>
    </message>
    <message>
        <source>removed, was %1</source>
        <translation>已删除，原为 %1</translation>
    </message>
    <message>
        <source>differs in its contents</source>
        <translation>内容不同</translation>
    </message>
    <message>
        <source>by op magic</source>
        <translation>按 op magic</translation>
    </message>
    <message>
        <source>by name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>by original names</source>
        <translation>按原始名称</translation>
    </message>
    <message>
        <source>as a folded constant</source>
        <translation>按常量折叠结果</translation>
    </message>
    <message>
        <source>by structure</source>
        <translation>按结构</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Name scope</source>
        <translation>名称作用域</translation>
    </message>
    <message>
        <source>Repeated structure</source>
        <translation>重复结构</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Batch label</source>
        <translation>batch 标签</translation>
    </message>
    <message>
        <source>Fusion scope</source>
        <translation>融合范围</translation>
    </message>
    <message>
        <source>Subgraph id</source>
        <translation>子图 id</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form batch=8, ?=8 or node:0=8,128.</source>
        <translation>“%1”不符合 batch=8、?=8 或 node:0=8,128 的形式。</translation>
    </message>
    <message>
        <source>No dimension and no output is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的维度或输出。</translation>
    </message>
    <message>
        <source>The dimension &quot;%1&quot; takes one number.</source>
        <translation>维度“%1”只能取一个数值。</translation>
    </message>
    <message>
        <source>workspace of %1</source>
        <translation>%1 的 workspace</translation>
    </message>
    <message>
        <source>This graph has no nodes.</source>
        <translation>此图没有节点。</translation>
    </message>
    <message>
        <source>The estimated peak is %1, at %2.</source>
        <translation>估算峰值为 %1，出现在 %2。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln tensor(s) of unknown size.</source>
        <translation>
            <numerusform>其中未计入 %Ln 个大小未知的张量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Apart from it: weights %1, variables %2, host peak %3.</source>
        <translation>此外：权重 %1，变量 %2，Host 峰值 %3。</translation>
    </message>
    <message numerus="yes">
        <source>Those leave out %Ln weight(s) of unknown size.</source>
        <translation>
            <numerusform>这些数值未计入 %Ln 个大小未知的权重。</numerusform>
        </translation>
    </message>
    <message>
        <source>The estimate follows GE&apos;s rules, and the graph is PyPTO&apos;s.</source>
        <translation>估算遵循 GE 的规则，而这是 PyPTO 的图。</translation>
    </message>
    <message>
        <source>Memory needs an order of execution, and the graph has a cycle: %1.</source>
        <translation>估算内存需要确定执行顺序，但图中有环：%1。</translation>
    </message>
    <message>
        <source>%1 is not a regular expression: %2.</source>
        <translation>%1 不是有效的正则表达式：%2。</translation>
    </message>
    <message>
        <source>The condition is empty. Try type:Cast, shape:1x3x224x224 or key=value.</source>
        <translation>条件为空。可尝试 type:Cast、shape:1x3x224x224 或 key=value。</translation>
    </message>
    <message>
        <source>Without swaps, the peak is %1.</source>
        <translation>不换出时，峰值为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Swapping %Ln tensor(s) takes the peak from %1 to %2. That moves %3 out and back, in about %4 ms.</source>
        <translation>
            <numerusform>换出 %Ln 个张量后，峰值从 %1 变为 %2。需换出再换入 %3，耗时约 %4 ms。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The order of execution changes in the plan&apos;s favour through %Ln swap(s).</source>
        <translation>
            <numerusform>有 %Ln 处换出改变了执行顺序，对此方案有利。</numerusform>
        </translation>
    </message>
    <message>
        <source>No plan was found for the budget of %1.</source>
        <translation>未找到满足预算 %1 的方案。</translation>
    </message>
    <message>
        <source>That is over the budget of %1.</source>
        <translation>这超出了 %1 的预算。</translation>
    </message>
    <message>
        <source>The floor is set by %1.</source>
        <translation>下限由 %1 决定。</translation>
    </message>
    <message numerus="yes">
        <source>The peak leaves out %Ln tensor(s) of unknown size, so it is no promise. Bind the dimensions.</source>
        <translation>
            <numerusform>峰值未计入 %Ln 个大小未知的张量，因此仅供参考。请指定维度的取值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Folded with %1.</source>
        <translation>与 %1 一起折叠。</translation>
    </message>
    <message>
        <source>Fused with %1.</source>
        <translation>与 %1 融合。</translation>
    </message>
    <message>
        <source>Split: %1 came from it.</source>
        <translation>拆分：从中分出 %1。</translation>
    </message>
    <message>
        <source>Renamed from %1 to %2, matched %3.</source>
        <translation>从 %1 重命名为 %2，匹配方式：%3。</translation>
    </message>
    <message>
        <source>type %1 → %2</source>
        <translation>类型 %1 → %2</translation>
    </message>
    <message>
        <source>now waits for %1</source>
        <translation>现在等待 %1</translation>
    </message>
    <message>
        <source>input %1 now reads %2</source>
        <translation>输入 %1 改为读取 %2</translation>
    </message>
    <message>
        <source>Changed: %1.</source>
        <translation>修改：%1。</translation>
    </message>
    <message>
        <source>%1 is there from the first stage.</source>
        <translation>%1 从第一个阶段起就存在。</translation>
    </message>
    <message>
        <source>%1 is added.</source>
        <translation>新增 %1。</translation>
    </message>
    <message>
        <source>%1 is split off %2.</source>
        <translation>从 %2 拆分出 %1。</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>Fused into %1.</source>
        <translation>融合进 %1。</translation>
    </message>
    <message>
        <source>the node is gone.</source>
        <translation>该节点已不存在。</translation>
    </message>
    <message>
        <source>the tensor now lies inside %1.</source>
        <translation>该张量现在位于 %1 内部。</translation>
    </message>
    <message>
        <source>%1 no longer reads that tensor.</source>
        <translation>%1 不再读取该张量。</translation>
    </message>
    <message>
        <source>the file holds no graph.</source>
        <translation>文件中没有图。</translation>
    </message>
    <message>
        <source>The file holds %1 graphs, and only the first is shown.</source>
        <translation>文件中有 %1 张图，仅显示第一张。</translation>
    </message>
    <message>
        <source>%1, compile %2</source>
        <translation>%1，第 %2 次编译</translation>
    </message>
    <message>
        <source>%1: the folder holds no dumps. GE names them ge_proto_*.txt or ge_onnx_*.pbtxt, and PyPTO Before_*.json and After_*.json.</source>
        <translation>%1：文件夹中没有 dump 文件。GE 的文件名为 ge_proto_*.txt 或 ge_onnx_*.pbtxt，PyPTO 的为 Before_*.json 和 After_*.json。</translation>
    </message>
    <message>
        <source>%1: this is not a folder.</source>
        <translation>%1：这不是文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>This is a flow model. PassLens does not show the %n sub-model(s) in it.</source>
        <translation>
            <numerusform>这是 Flow 模型，PassLens 不显示其中的 %n 个子模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>The edge from &quot;%1&quot; to %2 is left out: the graph has no such output. GE would refuse this file.</source>
        <translation>已略去从“%1”到 %2 的边：图中没有该输出。GE 会拒绝此文件。</translation>
    </message>
    <message>
        <source>bad value for &quot;%1&quot;: %2</source>
        <translation>“%1”的值无效：%2</translation>
    </message>
    <message>
        <source>the header</source>
        <translation>文件头</translation>
    </message>
    <message>
        <source>the model is encrypted, so it cannot be read.</source>
        <translation>模型已加密，无法读取。</translation>
    </message>
    <message>
        <source>a partition table</source>
        <translation>分区表</translation>
    </message>
    <message>
        <source>a partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, and only %3 are left. The file may have been cut off.</source>
        <translation>%1需要 %2 字节，但只剩 %3 字节。文件可能被截断。</translation>
    </message>
    <message>
        <source>a count of %1 is beyond any real model. The file is damaged.</source>
        <translation>数量 %1 超出了任何实际模型的规模。文件已损坏。</translation>
    </message>
    <message>
        <source>blocks are nested more than %1 deep, which is the limit.</source>
        <translation>块的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>the file has more than %1 nodes, which is the limit.</source>
        <translation>文件中的节点超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>the file has more than %1 edges, which is the limit.</source>
        <translation>文件中的边超过了 %1 条的上限。</translation>
    </message>
    <message>
        <source>a node has more than %1 inputs or outputs, which is the limit.</source>
        <translation>某个节点的输入或输出超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>this is a ge_readable listing, which has no shapes or control edges. Open the ge_proto dump of the same stage.</source>
        <translation>这是 ge_readable 文本，不含形状和控制边。请打开同一阶段的 ge_proto dump 文件。</translation>
    </message>
    <message>
        <source>this is a ZIP archive, such as an OM2 package, which PassLens does not read. Open a ge_proto dump of that compile.</source>
        <translation>这是 ZIP 压缩包（例如 OM2 包），PassLens 无法读取。请打开该次编译的 ge_proto dump 文件。</translation>
    </message>
    <message>
        <source>this is a PICO model for camera chips, which shares only its suffix with GE&apos;s .om format.</source>
        <translation>这是用于摄像头芯片的 PICO 模型，与 GE 的 .om 格式仅后缀相同。</translation>
    </message>
    <message>
        <source>this is a TensorFlow-style node list, such as TorchAir&apos;s dynamo dumps. Set DUMP_GE_GRAPH=2 to get GE&apos;s own dumps.</source>
        <translation>这是 TensorFlow 风格的节点列表（例如 TorchAir 的 dynamo dump）。请设置 DUMP_GE_GRAPH=2 以获取 GE 自己的 dump 图。</translation>
    </message>
    <message>
        <source>this is not a GE dump, an .om or .air model, ONNX, PyPTO JSON or DOT. It starts with &quot;%1&quot;.</source>
        <translation>这不是 GE dump 文件、.om 或 .air 模型、ONNX、PyPTO JSON 或 DOT。文件开头为“%1”。</translation>
    </message>
    <message>
        <source>The edge from &quot;%1&quot; to %2 is left out: nothing produces that value.</source>
        <translation>已略去从“%1”到 %2 的边：没有节点产生该值。</translation>
    </message>
    <message>
        <source>the model ends without a graph. The file may have been cut off.</source>
        <translation>直到模型结尾都没有图。文件可能被截断。</translation>
    </message>
    <message>
        <source>a number is out of range.</source>
        <translation>数值超出范围。</translation>
    </message>
    <message>
        <source>found a NUL byte where text was expected.</source>
        <translation>应为文本的位置出现了 NUL 字节。</translation>
    </message>
    <message>
        <source>the text is longer than %1 without its weights, which is the limit.</source>
        <translation>不计权重的文本长度超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a second value where only one is allowed.</source>
        <translation>此处只允许一个值，而“%1”是第二个。</translation>
    </message>
    <message numerus="yes">
        <source>Not understood either: %n more kind(s) of field.</source>
        <translation>
            <numerusform>另有 %n 种字段也无法识别。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not understood, and may come from a newer release. It is kept when the graph is saved.</source>
        <translation>%1：无法识别“%2”，它可能来自较新的版本。保存图时会予以保留。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not understood, and may come from a newer release. A saved graph leaves it out.</source>
        <translation>%1：无法识别“%2”，它可能来自较新的版本。保存图时不会保留。</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;.</source>
        <translation>应为%1，实际为“%2”。</translation>
    </message>
    <message>
        <source>this string is not closed on its line. The file may have been cut off.</source>
        <translation>字符串未在本行结束。文件可能被截断。</translation>
    </message>
    <message>
        <source>&quot;:&quot; or &quot;{&quot; after &quot;%1&quot;</source>
        <translation>“%1”之后的“:”或“{”</translation>
    </message>
    <message>
        <source>a field name</source>
        <translation>字段名</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>the text ends inside &quot;%1&quot;. The file may have been cut off.</source>
        <translation>文本在“%1”内部结束。文件可能被截断。</translation>
    </message>
    <message>
        <source>the model that starts here has a damaged list of numbers.</source>
        <translation>从此处开始的模型含有损坏的数值列表。</translation>
    </message>
    <message>
        <source>%1 at byte %2</source>
        <translation>%1（字节 %2）</translation>
    </message>
    <message>
        <source>%1: some fields are not understood, and may come from a newer release. A saved graph leaves them out: %2.</source>
        <translation>%1：部分字段无法识别，可能来自较新的版本。保存图时不会保留：%2。</translation>
    </message>
    <message>
        <source>the model is larger than %1 without its weights, which is the limit.</source>
        <translation>不计权重的模型大小超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>a number has no end. The file may have been cut off.</source>
        <translation>数值不完整。文件可能被截断。</translation>
    </message>
    <message>
        <source>this is not the start of a field. The file is damaged.</source>
        <translation>此处不是字段的开头。文件已损坏。</translation>
    </message>
    <message>
        <source>a field of %1 bytes has only %2 left. The file may have been cut off.</source>
        <translation>字段长 %1 字节，但只剩 %2 字节。文件可能被截断。</translation>
    </message>
    <message>
        <source>expected a list.</source>
        <translation>应为列表。</translation>
    </message>
    <message>
        <source>expected the magic of a tensor, but found %1.</source>
        <translation>应为张量的 magic，实际为 %1。</translation>
    </message>
    <message>
        <source>an operation needs an opcode and an opmagic.</source>
        <translation>操作必须有 opcode 和 opmagic。</translation>
    </message>
    <message>
        <source>the JSON ends early. The file may have been cut off.</source>
        <translation>JSON 提前结束。文件可能被截断。</translation>
    </message>
    <message>
        <source>this JSON is not a PyPTO graph: it has no &quot;functions&quot; with &quot;operations&quot;.</source>
        <translation>此 JSON 不是 PyPTO 图：没有包含“operations”的“functions”。</translation>
    </message>
    <message>
        <source>A leaf is left out. %1</source>
        <translation>已略去一个叶子函数。%1</translation>
    </message>
    <message>
        <source>%1: the changes are in leaves that have files of their own. Open such a file, and save that.</source>
        <translation>%1：改动位于有独立文件的叶子函数中。请打开相应文件再保存。</translation>
    </message>
    <message>
        <source>no bytes</source>
        <translation>0 字节</translation>
    </message>
    <message>
        <source>unknown data type %1</source>
        <translation>未知数据类型 %1</translation>
    </message>
    <message>
        <source>(unnamed %1)</source>
        <translation>（未命名的 %1）</translation>
    </message>
    <message>
        <source>sub-format %1</source>
        <translation>子格式 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a batch size. Use only digits and commas.</source>
        <translation>“%1”不是有效的 batch 大小。只能使用数字和英文逗号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>Mark the dimensions that vary with -1, as in x:-1,3,224,224.</source>
        <translation>请用 -1 标记可变的维度，例如 x:-1,3,224,224。</translation>
    </message>
    <message>
        <source>With batch sizes, only the first dimension of %1 can be -1. Use dynamic_dims for others.</source>
        <translation>使用动态 batch 时，%1 只有第一维可以是 -1。其他维度请使用 dynamic_dims。</translation>
    </message>
    <message>
        <source>With image sizes, %1 needs -1 for its height and its width, and nowhere else.</source>
        <translation>使用动态分辨率时，%1 的高和宽必须为 -1，其他维度不能为 -1。</translation>
    </message>
    <message>
        <source>%1 lists gears too, and only one option may.</source>
        <translation>%1 也设置了档位，但只能由一个选项设置。</translation>
    </message>
    <message numerus="yes">
        <source>Each gear needs %n value(s), with &quot;;&quot; between the gears.</source>
        <translation>
            <numerusform>每个档位需要 %n 个值，档位之间用“;”分隔。</numerusform>
        </translation>
    </message>
    <message>
        <source>GE needs at least two gears.</source>
        <translation>GE 至少需要两个档位。</translation>
    </message>
    <message>
        <source>PassLens takes at most %1 gears.</source>
        <translation>PassLens 最多支持 %1 个档位。</translation>
    </message>
    <message>
        <source>No value of a gear may be negative.</source>
        <translation>档位的值不能为负数。</translation>
    </message>
    <message>
        <source>A gear is listed twice.</source>
        <translation>存在重复的档位。</translation>
    </message>
    <message>
        <source>Rebuild the root</source>
        <translation>重建根图</translation>
    </message>
    <message>
        <source>Gear %1: %2</source>
        <translation>档位 %1：%2</translation>
    </message>
    <message>
        <source>The pass needs exactly one NetOutput, and the graph has %1.</source>
        <translation>此 Pass 要求恰好有一个 NetOutput，而图中有 %1 个。</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>档位</translation>
    </message>
    <message>
        <source>There are %1 different gears and one NetOutput, so the graph can be cloned.</source>
        <translation>有 %1 个不同的档位和一个 NetOutput，因此可以克隆此图。</translation>
    </message>
    <message numerus="yes">
        <source>The root keeps only its inputs, its constants and its output. Its %n other node(s) will return in each branch.</source>
        <translation>
            <numerusform>根图只保留输入、常量和输出。其余 %n 个节点将出现在每个分支中。</numerusform>
        </translation>
    </message>
    <message>
        <source>A new input will carry the sizes of each run, and MapIndex looks them up among the gears.</source>
        <translation>新增一个输入来传入每次运行的实际大小，MapIndex 据此查找对应的档位。</translation>
    </message>
    <message>
        <source>A Case takes the gear&apos;s number, the inputs and the constants, and will run one branch.</source>
        <translation>Case 接收档位序号、输入和常量，并将执行其中一个分支。</translation>
    </message>
    <message>
        <source>The Case records the gears, and _batch_num marks it as one made for batching.</source>
        <translation>Case 记录各档位，_batch_num 表明它是为分档而创建的。</translation>
    </message>
    <message>
        <source>In the root, %1 has the shape of the largest gear, %2, and notes which dimensions vary.</source>
        <translation>在根图中，%1 采用最大档位 %2 的形状，并记录哪些维度可变。</translation>
    </message>
    <message>
        <source>%1 is a copy of the graph, with its shapes worked out for %2.</source>
        <translation>%1 是原图的副本，其形状按 %2 推导。</translation>
    </message>
    <message>
        <source>In %1, PassLens cannot work out the output shape of %2. It may have no rule for the operator, or a Reshape may be fixed to another size.</source>
        <translation>在 %1 中，PassLens 无法推导 %2 的输出形状。可能缺少该算子的推导规则，或某个 Reshape 被固定为其他大小。</translation>
    </message>
    <message numerus="yes">
        <source>The branch gets its %n constant(s) from the Case, as Data nodes, so that the weights exist once.</source>
        <translation>
            <numerusform>分支以 Data 节点的形式从 Case 获取 %n 个常量，使权重只保留一份。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read the gears</source>
        <translation>读取档位</translation>
    </message>
    <message>
        <source>The pass is skipped: no option lists any gears.</source>
        <translation>跳过此 Pass：没有选项设置档位。</translation>
    </message>
    <message>
        <source>input_shape marks what varies in %1, and %2 lists the gears.</source>
        <translation>input_shape 标记了 %1 的可变维度，%2 列出了档位。</translation>
    </message>
    <message>
        <source>Label the branches</source>
        <translation>为分支打标签</translation>
    </message>
    <message>
        <source>This is the root graph, so the pass runs.</source>
        <translation>这是根图，因此执行此 Pass。</translation>
    </message>
    <message>
        <source>The root has no Case, so there is nothing to label.</source>
        <translation>根图中没有 Case，无需打标签。</translation>
    </message>
    <message>
        <source>The root has these Case nodes: %1.</source>
        <translation>根图中有以下 Case 节点：%1。</translation>
    </message>
    <message>
        <source>%1 has _batch_num, so its branches are gears.</source>
        <translation>%1 带有 _batch_num，因此它的分支就是档位。</translation>
    </message>
    <message>
        <source>%1 is an ordinary Case, at which GE ends the whole pass. Nothing after it needed the pass.</source>
        <translation>%1 是普通 Case，GE 遇到它会结束整个 Pass。其后没有节点需要此 Pass。</translation>
    </message>
    <message>
        <source>%1 is an ordinary Case, at which GE ends the whole pass, so it never gets to %2. Move that Case into a subgraph.</source>
        <translation>%1 是普通 Case，GE 遇到它会结束整个 Pass，因此不会处理 %2。请将该普通 Case 移入子图。</translation>
    </message>
    <message>
        <source>%1 has no _batch_num, and the whole pass ends here.</source>
        <translation>%1 没有 _batch_num，整个 Pass 到此结束。</translation>
    </message>
    <message>
        <source>%1 names the branch &quot;%2&quot;, and there is no such graph. The pass fails.</source>
        <translation>%1 引用了分支“%2”，但该图不存在。Pass 失败。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Branch %1 gets the label %2 on its %3, which tells later stages that it excludes the others.</source>
        <translation>分支 %1 的 %3被打上标签 %2，后续阶段由此得知它与其他分支互斥。</translation>
    </message>
    <message>
        <source>No branch has a labelled dropout-mask generator, so no constant is copied.</source>
        <translation>各分支都没有带标签的 dropout mask 生成算子，因此不复制常量。</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>Mask %1</translation>
    </message>
    <message>
        <source>%1 makes a dropout mask in a labelled branch, so its constants must not wait for anything.</source>
        <translation>%1 在带标签的分支中生成 dropout mask，因此它的常量不能等待任何节点。</translation>
    </message>
    <message>
        <source>Input %1 is not connected. The pass fails and leaves its edits behind.</source>
        <translation>输入 %1 未连接。Pass 失败，已做的修改不会回退。</translation>
    </message>
    <message>
        <source>Input %1 reads the constant %2, which waits for a control edge.</source>
        <translation>输入 %1 读取常量 %2，而该常量在等待控制边。</translation>
    </message>
    <message>
        <source>Input %1 stays: the constant %2 waits for nothing.</source>
        <translation>输入 %1 不变：常量 %2 不等待任何节点。</translation>
    </message>
    <message>
        <source>Input %1 stays: %2 is not a constant.</source>
        <translation>输入 %1 不变：%2 不是常量。</translation>
    </message>
    <message>
        <source>%1 has no tensor attribute &quot;value&quot;, so the pass fails. A dump has the values only with DUMP_GE_GRAPH=1.</source>
        <translation>%1 没有张量属性“value”，因此 Pass 失败。只有设置 DUMP_GE_GRAPH=1，dump 文件才包含这些值。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Constants copied</source>
        <translation>已复制的常量</translation>
    </message>
    <message>
        <source>%1 has no batch label until GE runs this pass for the second time. Nothing needs to change.</source>
        <translation>在 GE 第二次执行此 Pass 之前，%1 没有 batch 标签。无需处理。</translation>
    </message>
    <message>
        <source>%1 now reads %2, a copy of %3 that waits for nothing, so the mask can be made early.</source>
        <translation>%1 改为读取 %2。它是 %3 的副本，不等待任何节点，因此可以提前生成 mask。</translation>
    </message>
    <message>
        <source>The pass skips subgraphs.</source>
        <translation>此 Pass 跳过子图。</translation>
    </message>
    <message>
        <source>%1 comes from another stage: the real pass never sees %2, and they shift every distance. Run StripSyncAndAlloc first to approximate its true input.</source>
        <translation>%1 来自其他阶段：真实的 Pass 不会见到 %2，而这些操作会改变所有距离。请先运行 StripSyncAndAlloc，以近似其真实输入。</translation>
    </message>
    <message>
        <source>In %1, %2 writes an outcast with SHMEM_SET. Elsewhere PyPTO counts that as a copy-out, but this pass does not, so it gets no call.</source>
        <translation>在 %1 中，%2 通过 SHMEM_SET 写 outcast。PyPTO 在别处将其视为 copy-out，此 Pass 却不然，因此不为它插入调用。</translation>
    </message>
    <message>
        <source>%1 has been through this pass before. It gets a second set of calls, and %2 count as ordinary operations. Open the Before dump instead.</source>
        <translation>%1 已由此 Pass 处理过。它会再得到一组调用，且 %2 被当作普通操作。请改为打开 Before dump 文件。</translation>
    </message>
    <message>
        <source>In %1, the copy-out %2 has no output. PyPTO reads its first output without checking, and may crash.</source>
        <translation>在 %1 中，copy-out %2 没有输出。PyPTO 不加检查就读取其第一个输出，可能崩溃。</translation>
    </message>
    <message>
        <source>In %1, another tensor covers the same memory as the outcast of %2. PyPTO may give the call that one as its input.</source>
        <translation>在 %1 中，另一个张量与 %2 的 outcast 覆盖同一块内存。PyPTO 可能将那个张量作为调用的输入。</translation>
    </message>
    <message>
        <source>%1 is empty. PyPTO reads its first operation without checking, and may crash.</source>
        <translation>%1 为空。PyPTO 不加检查就读取其第一个操作，可能崩溃。</translation>
    </message>
    <message>
        <source>Pending calls</source>
        <translation>待处理的调用</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Due in</source>
        <translation>距到期</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>No copy-out writes an outcast of this leaf.</source>
        <translation>没有 copy-out 写此叶子函数的 outcast。</translation>
    </message>
    <message>
        <source>These are the last copy-outs of their outcasts: %1.</source>
        <translation>以下是各 outcast 的最后一次 copy-out：%1。</translation>
    </message>
    <message>
        <source>call #%1 starts</source>
        <translation>调用 #%1 开始</translation>
    </message>
    <message>
        <source>due in %1</source>
        <translation>%1 个操作后到期</translation>
    </message>
    <message>
        <source>%1 coalesced</source>
        <translation>%1 已合并</translation>
    </message>
    <message>
        <source>%1 due</source>
        <translation>%1 到期</translation>
    </message>
    <message numerus="yes">
        <source>After %1, %2 falls due in %n operation(s).</source>
        <translation>
            <numerusform>%1 之后，%2 再过 %n 个操作到期。</numerusform>
        </translation>
    </message>
    <message>
        <source>call #%1 kept</source>
        <translation>调用 #%1 已保留</translation>
    </message>
    <message>
        <source>Outcast %1</source>
        <translation>Outcast %1</translation>
    </message>
    <message>
        <source>Counter %1 no longer fits into 16 bits, and spills into the call&apos;s number. Split the leaf.</source>
        <translation>计数器 %1 超出 16 位，溢出到了调用的编号中。请拆分该叶子函数。</translation>
    </message>
    <message>
        <source>%1 is the last copy-out of outcast %2, and gets counter %3.</source>
        <translation>%1 是 outcast %2 的最后一次 copy-out，获得计数器 %3。</translation>
    </message>
    <message>
        <source>Call #%1 will tell the scheduler that this outcast is written. It waits for five operations, counting the copy-out.</source>
        <translation>调用 #%1 将通知调度器此 outcast 已写完。它要等待五个操作（含该 copy-out）。</translation>
    </message>
    <message>
        <source>No window is open, so %1 is kept after %2, and opens a window of %3.</source>
        <translation>当前没有打开的窗口，因此 %1 保留在 %2 之后，并打开长度为 %3 的窗口。</translation>
    </message>
    <message>
        <source>The option&apos;s help text speaks of merging copies, but %1 stays as it is. Only its notification is dropped.</source>
        <translation>该选项的帮助文本提到合并拷贝，但 %1 保持不变，丢弃的只是它的通知。</translation>
    </message>
    <message>
        <source>After %2, %1 falls due while the window is still open for %3 more, so it is dropped. Its consumers wait for the next call.</source>
        <translation>%1 在 %2 之后到期，此时窗口还剩 %3 个操作，因此被丢弃。它的消费者等待下一个调用。</translation>
    </message>
    <message>
        <source>%1 ends on its only copy-out, so it gets no call at any coalescing value.</source>
        <translation>%1 以其唯一的 copy-out 结尾，因此无论合并值是多少都不会插入调用。</translation>
    </message>
    <message>
        <source>(end)</source>
        <translation>（结束）</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>%1 已丢弃</translation>
    </message>
    <message>
        <source>The leaf ends before %1 falls due, so it is dropped. The end of the task releases its consumers.</source>
        <translation>叶子函数在 %1 到期前结束，因此该调用被丢弃。其消费者在任务结束时解除依赖。</translation>
    </message>
    <message>
        <source>The leaf records the counters %1 and the resolve size %2. Calls kept: %3.</source>
        <translation>叶子函数记录计数器 %1 和 resolve 大小 %2。保留的调用数：%3。</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>call #%1</source>
        <translation>调用 #%1</translation>
    </message>
    <message>
        <source>Read the option</source>
        <translation>读取选项</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n leaf function(s), and each is handled by itself.</source>
        <translation>
            <numerusform>文件中有 %n 个叶子函数，各自单独处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 writes an outcast as a later output, and no copy-out has it as its first. PyPTO aborts with FUNCTION_GRAPH_STRUCTURE.</source>
        <translation>%1 通过第一个输出之外的输出写 outcast，且没有 copy-out 以它为第一个输出。PyPTO 会报 FUNCTION_GRAPH_STRUCTURE 并中止。</translation>
    </message>
    <message>
        <source>Approximate the true input</source>
        <translation>近似真实输入</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n operation(s) for allocation and synchronisation, which CopyOutResolve never sees.</source>
        <translation>
            <numerusform>从 %1 中去掉 %n 个内存分配和同步操作，CopyOutResolve 不会见到这些操作。</numerusform>
        </translation>
    </message>
    <message>
        <source>No leaf has operations for allocation or synchronisation.</source>
        <translation>各叶子函数都没有内存分配或同步操作。</translation>
    </message>
    <message>
        <source>The graph cannot be sorted, so the pass fails. It has a cycle: %1.</source>
        <translation>无法对图做拓扑排序，因此 Pass 失败。图中有环：%1。</translation>
    </message>
    <message>
        <source>Write each input as name:1,3,224,224. &quot;%1&quot; has no name.</source>
        <translation>每个输入应写成 name:1,3,224,224 的形式。“%1”缺少名称。</translation>
    </message>
    <message>
        <source>No input is named &quot;%1&quot;. The inputs are: %2.</source>
        <translation>没有名为“%1”的输入。现有输入：%2。</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 重复出现。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a dimension. Use a whole number, or -1 for one that varies.</source>
        <translation>“%1”不是有效的维度。请使用整数，可变维度用 -1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the shape %2, so it needs %n dimension(s).</source>
        <translation>
            <numerusform>%1 的形状为 %2，因此需要 %n 个维度。</numerusform>
        </translation>
    </message>
    <message>
        <source>The compute graph gives way to the steps that the host runs. This is a simplified model of GE&apos;s lowering.</source>
        <translation>计算图被替换为 Host 执行的各个步骤。这是 GE Lowering 的简化模型。</translation>
    </message>
    <message>
        <source>%1 only hands over a shape and a tensor. It needs no allocation.</source>
        <translation>%1 只传递形状和张量，无需分配内存。</translation>
    </message>
    <message>
        <source>The graph&apos;s output reads its tensors, and no free waits for it.</source>
        <translation>图的输出读取其张量，没有释放节点等待它。</translation>
    </message>
    <message>
        <source>For %1, the host infers the shapes, allocates the outputs and a workspace, and launches the kernel.</source>
        <translation>对于 %1，Host 推导形状，分配输出和 workspace，然后下发 kernel。</translation>
    </message>
    <message>
        <source>Each allocation gets one free, which waits for whatever else reads the allocation.</source>
        <translation>每次分配对应一个释放节点，它等待读取这块内存的其他所有节点。</translation>
    </message>
    <message>
        <source>The frees of the buffers that the kernel reads or writes wait for its launch.</source>
        <translation>kernel 所读写缓冲区的释放节点都等待该 kernel 下发。</translation>
    </message>
    <message>
        <source>Start the execute graph</source>
        <translation>开始构建执行图</translation>
    </message>
    <message>
        <source>This is an execute graph already, so there is nothing to lower.</source>
        <translation>这已经是执行图，无需 Lowering。</translation>
    </message>
    <message>
        <source>Find the launches</source>
        <translation>查找下发节点</translation>
    </message>
    <message>
        <source>The pass runs as it would with MAX_RUNTIME_CORE_NUMBER above 1. By default GE leaves it out.</source>
        <translation>此 Pass 按 MAX_RUNTIME_CORE_NUMBER 大于 1 的情形运行。GE 默认不执行它。</translation>
    </message>
    <message numerus="yes">
        <source>The graph has %n node(s) of type ExecuteOpLaunch. No other kind of launch counts.</source>
        <translation>
            <numerusform>图中有 %n 个 ExecuteOpLaunch 类型的节点。其他类型的下发节点不计在内。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the addresses</source>
        <translation>保留地址</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>GE reports a change and dumps RemoveLaunchFreeEdgeAfter, although it has edited nothing.</source>
        <translation>GE 虽未做任何修改，仍报告图有变化，并 dump 出 RemoveLaunchFreeEdgeAfter。</translation>
    </message>
    <message>
        <source>Without a launch, the pass reports no change.</source>
        <translation>没有下发节点，Pass 报告图无变化。</translation>
    </message>
    <message>
        <source>There was a launch, so the pass reports a change.</source>
        <translation>存在下发节点，因此 Pass 报告图有变化。</translation>
    </message>
    <message>
        <source>Frees of this launch</source>
        <translation>本次下发的释放节点</translation>
    </message>
    <message>
        <source>No free waits for %1.</source>
        <translation>没有释放节点等待 %1。</translation>
    </message>
    <message>
        <source>These frees wait for %1: %2.</source>
        <translation>以下释放节点等待 %1：%2。</translation>
    </message>
    <message>
        <source>%1 no longer waits for the launch, so the host can release memory ahead of it.</source>
        <translation>%1 不再等待下发，因此 Host 可以在下发前释放内存。</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>%1 is accepted: none of its inputs is host memory.</source>
        <translation>%1 被接受：它的输入都不是 Host 内存。</translation>
    </message>
    <message>
        <source>GE leaves %1 alone, but still marks %2 and makes the other frees wait for it, which can delay them. Giving the host buffer input 0 avoids that.</source>
        <translation>GE 不改动 %1，但仍会标记 %2 并让其他释放节点等待它，这可能推迟释放。将 Host 缓冲区放在输入 0 可避免此问题。</translation>
    </message>
    <message>
        <source>host memory</source>
        <translation>Host 内存</translation>
    </message>
    <message>
        <source>%1 keeps waiting: it releases host memory from %2.</source>
        <translation>%1 继续等待：它释放的是来自 %2 的 Host 内存。</translation>
    </message>
    <message>
        <source>These are marked, so that copies of their buffers stay in launch order: %1.</source>
        <translation>标记以下节点，使其缓冲区的拷贝保持下发顺序：%1。</translation>
    </message>
    <message>
        <source>Each of these frees already waits for each of the allocations.</source>
        <translation>这些释放节点都已在等待每一个分配节点。</translation>
    </message>
    <message numerus="yes">
        <source>With %n new edge(s), no buffer of this launch is released until all of them are allocated.</source>
        <translation>
            <numerusform>新增 %n 条边后，本次下发的缓冲区要全部分配完才会开始释放。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 no longer waits for its launch and does not keep the address either, so the launch may find it gone. Newer releases leave such a free alone.</source>
        <translation>%1 不再等待下发，也不保留地址，因此下发时地址可能已失效。较新的版本不会改动这类释放节点。</translation>
    </message>
    <message>
        <source>%1 keeps its type, which has no variant that holds the address.</source>
        <translation>%1 的类型不变，该类型没有保留地址的变体。</translation>
    </message>
    <message>
        <source>%1 becomes a %2, which returns the block but leaves its address readable for the launch.</source>
        <translation>%1 变为 %2，它归还内存块，但保留地址供下发时读取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 至 %3 之间的整数。</translation>
    </message>
    <message>
        <source>%1: expected KEY=VALUE, but found &quot;%2&quot;.</source>
        <translation>%1：应为 KEY=VALUE，实际为“%2”。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Each node starts as a cluster of its own: %1 known and %2 unknown, besides inputs, constants and outputs.</source>
        <translation>每个节点起初各成一簇：除输入、常量和输出外，静态 %1 个，动态 %2 个。</translation>
    </message>
    <message>
        <source>These share a control-flow group, or lie between nodes that do, and form cluster &quot;%1&quot;: %2.</source>
        <translation>以下节点同属一个控制流分组，或位于这类节点之间，组成簇“%1”：%2。</translation>
    </message>
    <message>
        <source>Unknown neighbours merge into cluster &quot;%1&quot;: %2.</source>
        <translation>相邻的动态簇合并为簇“%1”：%2。</translation>
    </message>
    <message>
        <source>No two unknown clusters are neighbours, so none merge.</source>
        <translation>没有相邻的动态簇，因此不合并。</translation>
    </message>
    <message>
        <source>Known neighbours merge into cluster &quot;%1&quot;: %2.</source>
        <translation>相邻的静态簇合并为簇“%1”：%2。</translation>
    </message>
    <message>
        <source>The clusters of %1 and %2 stay apart: a path between them runs through a third.</source>
        <translation>%1 和 %2 所在的簇不合并：两者之间有路径经过第三个簇。</translation>
    </message>
    <message>
        <source>No two known clusters are neighbours, so none merge.</source>
        <translation>没有相邻的静态簇，因此不合并。</translation>
    </message>
    <message>
        <source>The constants become one input cluster: %1.</source>
        <translation>常量合为一个输入簇：%1。</translation>
    </message>
    <message>
        <source>The known cluster of %1 has fewer than %2 nodes, so it becomes unknown.</source>
        <translation>%1 所在的静态簇少于 %2 个节点，因此转为动态。</translation>
    </message>
    <message>
        <source>That drags along the known nodes between them: %1.</source>
        <translation>位于其间的静态节点也随之转为动态：%1。</translation>
    </message>
    <message>
        <source>Find the stacks</source>
        <translation>查找栈</translation>
    </message>
    <message>
        <source>The graph has no stack operations, so no handle is given.</source>
        <translation>图中没有栈算子，因此不分配句柄。</translation>
    </message>
    <message>
        <source>%1 is a stack, and begins a group.</source>
        <translation>%1 是栈，由它开始一个分组。</translation>
    </message>
    <message>
        <source>It holds at most %1 entries.</source>
        <translation>它最多容纳 %1 个元素。</translation>
    </message>
    <message>
        <source>The handle of %1 leads nowhere from input %2. The pass fails.</source>
        <translation>从输入 %2 追溯不到 %1 的句柄来源。Pass 失败。</translation>
    </message>
    <message>
        <source>The handle of %1 comes from %2, so it joins that group.</source>
        <translation>%1 的句柄来自 %2，因此加入该分组。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Give the handles</source>
        <translation>分配句柄</translation>
    </message>
    <message>
        <source>The group of %1 gets handle %2: %3.</source>
        <translation>%1 所在的分组获得句柄 %2：%3。</translation>
    </message>
    <message>
        <source>Round 1: clusters</source>
        <translation>第 1 轮：簇</translation>
    </message>
    <message>
        <source>The limit for small clusters is -1, which makes the whole graph dynamic without any partitioning.</source>
        <translation>小簇的阈值为 -1，因此不做任何拆分，整图按动态 shape 处理。</translation>
    </message>
    <message>
        <source>No node is unknown, so there are no clusters and the data-flow pass does not run. Mark a node as unknown to see what would happen.</source>
        <translation>没有动态 shape 节点，因此不形成簇，数据流 Pass 也不执行。可将某个节点标记为动态 shape 来查看效果。</translation>
    </message>
    <message>
        <source>Some nodes are unknown, so the graph is dynamic and will be partitioned.</source>
        <translation>存在动态 shape 节点，因此这是动态 shape 图，将被拆分。</translation>
    </message>
    <message>
        <source>Round %1: stacks</source>
        <translation>第 %1 轮：栈</translation>
    </message>
    <message>
        <source>Runs of the pass</source>
        <translation>Pass 的执行轮次</translation>
    </message>
    <message>
        <source>Round %1: clusters</source>
        <translation>第 %1 轮：簇</translation>
    </message>
    <message>
        <source>The clusters are thrown away, and formed again with the forced nodes as unknown.</source>
        <translation>丢弃现有的簇，把已强制标记的节点视为动态 shape 后重新成簇。</translation>
    </message>
    <message>
        <source>Unknown, because %1: %2.</source>
        <translation>以下节点为动态 shape，因为%1：%2。</translation>
    </message>
    <message numerus="yes">
        <source>By their _data_flow_handle, the nodes form %n group(s).</source>
        <translation>
            <numerusform>节点按 _data_flow_handle 分为 %n 组。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 known, %2 unknown, %3 without a status</source>
        <translation>静态 %1 个，动态 %2 个，无状态 %3 个</translation>
    </message>
    <message>
        <source>Group %1 is not divided: %2.</source>
        <translation>分组 %1 未被拆开：%2。</translation>
    </message>
    <message>
        <source>Group %1 is mixed: %2 in a known cluster, and %3 in an unknown one.</source>
        <translation>分组 %1 动静混合：%2 在静态簇中，%3 在动态簇中。</translation>
    </message>
    <message>
        <source>A stack cannot be half static, so these are forced to be unknown: %1.</source>
        <translation>栈不能只有一部分是静态的，因此将以下节点强制为动态 shape：%1。</translation>
    </message>
    <message>
        <source>A group was mixed, so the pass asks for new clusters.</source>
        <translation>有分组动静混合，因此 Pass 要求重新成簇。</translation>
    </message>
    <message>
        <source>No group is mixed, so the clusters are final.</source>
        <translation>没有动静混合的分组，簇就此确定。</translation>
    </message>
    <message>
        <source>GE compares this group with one member picked by hash order, and misses that it is mixed if it picks %1. Set _force_unknown_shape on %2 to be sure.</source>
        <translation>GE 按哈希顺序取一个成员与此分组比较，若取到 %1，就发现不了动静混合。为稳妥起见，请在 %2 上设置 _force_unknown_shape。</translation>
    </message>
    <message>
        <source>%1 is static and %2 is dynamic, but GE does not see that in a subgraph, so the stack stays divided. Set _force_unknown_shape on %1.</source>
        <translation>%1 是静态的，%2 是动态的，但 GE 在子图中发现不了这一点，因此栈仍被拆开。请在 %1 上设置 _force_unknown_shape。</translation>
    </message>
    <message>
        <source>No node is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的节点。</translation>
    </message>
    <message>
        <source>You marked these as unknown, so they get _force_unknown_shape: %1.</source>
        <translation>以下节点已被你标记为动态 shape，因此设置 _force_unknown_shape：%1。</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>The nodes are sorted. Sort mode: %1</source>
        <translation>对节点做拓扑排序。排序模式：%1</translation>
    </message>
    <message>
        <source>_force_unknown_shape is set</source>
        <translation>设置了 _force_unknown_shape</translation>
    </message>
    <message>
        <source>_is_unknown_shape is set</source>
        <translation>设置了 _is_unknown_shape</translation>
    </message>
    <message>
        <source>an input or an output has an unknown dimension</source>
        <translation>某个输入或输出有未知维度</translation>
    </message>
    <message>
        <source>PassLens could not work out a shape there, although GE may</source>
        <translation>此处的形状 PassLens 无法推导（GE 或许可以）</translation>
    </message>
    <message>
        <source>the engine is the host CPU</source>
        <translation>引擎为 Host CPU</translation>
    </message>
    <message>
        <source>_is_support_addr_refresh is false</source>
        <translation>其 _is_support_addr_refresh 为 false</translation>
    </message>
    <message>
        <source>a subgraph holds an unknown node</source>
        <translation>子图中含有动态 shape 节点</translation>
    </message>
    <message>
        <source>This is a PyPTO graph, and these are GE&apos;s passes.</source>
        <translation>这是 PyPTO 的图，而这些是 GE 的 Pass。</translation>
    </message>
    <message>
        <source>This is an execute graph, and these passes run before lowering.</source>
        <translation>这是执行图，而这些 Pass 在 Lowering 之前运行。</translation>
    </message>
    <message>
        <source>This is a pass of PyPTO, and needs its JSON.</source>
        <translation>这是 PyPTO 的 Pass，需要 PyPTO 的 JSON 文件。</translation>
    </message>
    <message>
        <source>The file has no leaf. Open a ROOT or LEAF dump from SubgraphToFunction on, or program.json.</source>
        <translation>文件中没有叶子函数。请打开 SubgraphToFunction 及之后的 ROOT 或 LEAF dump 文件，或 program.json。</translation>
    </message>
    <message>
        <source>Swap to host</source>
        <translation>换出到 Host</translation>
    </message>
    <message>
        <source>Parks tensors in host memory while they are not needed.</source>
        <translation>将暂时不用的张量存放到 Host 内存。</translation>
    </message>
    <message>
        <source>GE swaps only in a static root graph, and this one is dynamic or batched.</source>
        <translation>GE 只在静态根图中换出，而此图是动态 shape 图或已分档。</translation>
    </message>
    <message>
        <source>Batching</source>
        <translation>动态分档</translation>
    </message>
    <message>
        <source>Makes a branch for each gear. Right-click the inputs that vary, and choose Batch.</source>
        <translation>为每个档位生成一个分支。右键单击形状可变的输入，选择“分档”。</translation>
    </message>
    <message>
        <source>Batching needs a graph with at least one Data node and exactly one NetOutput.</source>
        <translation>分档要求图中至少有一个 Data 节点，且恰好有一个 NetOutput。</translation>
    </message>
    <message>
        <source>Dynamic partitioning</source>
        <translation>动态 shape 拆分</translation>
    </message>
    <message>
        <source>Divides the graph into static and dynamic parts. Right-click a node to mark it as unknown.</source>
        <translation>将图拆分为静态和动态部分。右键单击节点可将其标记为动态 shape。</translation>
    </message>
    <message>
        <source>This graph is partitioned already. Open a dump up to Before_DSP.</source>
        <translation>此图已经拆分。请打开 Before_DSP 或更早的 dump 文件。</translation>
    </message>
    <message>
        <source>Launch and free</source>
        <translation>下发与释放</translation>
    </message>
    <message>
        <source>Lets frees run ahead of launches.</source>
        <translation>允许释放先于下发执行。</translation>
    </message>
    <message>
        <source>Lowers the graph with a simplified model of GE&apos;s lowering, and lets frees run ahead of launches.</source>
        <translation>用 GE Lowering 的简化模型生成执行图，并允许释放先于下发执行。</translation>
    </message>
    <message>
        <source>Copy-out resolve</source>
        <translation>Copy-out 依赖解除</translation>
    </message>
    <message>
        <source>Tells the scheduler early when an outcast is written. It runs on the leaves as stored.</source>
        <translation>outcast 写完后提前通知调度器。直接在文件中的叶子函数上运行。</translation>
    </message>
    <message>
        <source>Copy-out resolve, stripped</source>
        <translation>Copy-out 依赖解除（先精简）</translation>
    </message>
    <message>
        <source>First removes allocation and synchronisation, to approximate the pass&apos;s true input.</source>
        <translation>先去掉内存分配和同步操作，以近似此 Pass 的真实输入。</translation>
    </message>
    <message>
        <source>Sort mode</source>
        <translation>排序模式</translation>
    </message>
    <message>
        <source>How GE orders the nodes.</source>
        <translation>GE 对节点排序的方式。</translation>
    </message>
    <message>
        <source>Run mode</source>
        <translation>运行模式</translation>
    </message>
    <message>
        <source>Picks the sort mode when none is set.</source>
        <translation>未设置排序模式时，由它决定排序模式。</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Memory policy</source>
        <translation>内存策略</translation>
    </message>
    <message>
        <source>Makes BFS and DFS prefer nodes with few consumers and small outputs.</source>
        <translation>使 BFS 和 DFS 优先选择消费者少、输出小的节点。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Memory priority</source>
        <translation>内存优先</translation>
    </message>
    <message>
        <source>Input shapes</source>
        <translation>输入形状</translation>
    </message>
    <message>
        <source>Other shapes for the inputs. -1 marks a dimension that varies.</source>
        <translation>为输入另行指定形状。-1 表示可变维度。</translation>
    </message>
    <message>
        <source>Parks tensors in host memory between their early and late consumers.</source>
        <translation>在前后两批消费者之间，将张量暂存到 Host 内存。</translation>
    </message>
    <message>
        <source>Swap list</source>
        <translation>换出列表</translation>
    </message>
    <message>
        <source>The inputs to swap, as name:index;name:index.</source>
        <translation>要换出的输入，格式为 name:index;name:index。</translation>
    </message>
    <message>
        <source>Moves the graph into a Case with one branch for each gear.</source>
        <translation>将图移入 Case，每个档位一个分支。</translation>
    </message>
    <message>
        <source>Batch sizes</source>
        <translation>动态 batch</translation>
    </message>
    <message>
        <source>The gears, if only the first dimension varies.</source>
        <translation>仅第一维可变时的档位。</translation>
    </message>
    <message>
        <source>Image sizes</source>
        <translation>动态分辨率</translation>
    </message>
    <message>
        <source>The gears, if height and width vary.</source>
        <translation>高和宽可变时的档位。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>The gears, with one value for each -1.</source>
        <translation>档位，每个 -1 对应一个值。</translation>
    </message>
    <message>
        <source>Labels the branches, and gives mask generators their own constants.</source>
        <translation>为分支打标签，并为 mask 生成算子提供独立的常量。</translation>
    </message>
    <message>
        <source>Gives the operations of each stack a common handle.</source>
        <translation>为同一个栈的算子分配相同的句柄。</translation>
    </message>
    <message>
        <source>Forms known and unknown clusters, and keeps each stack on one side.</source>
        <translation>形成静态簇和动态簇，并使每个栈只位于其中一侧。</translation>
    </message>
    <message>
        <source>Unknown nodes</source>
        <translation>动态 shape 节点</translation>
    </message>
    <message>
        <source>Nodes to treat as if their shapes were unknown.</source>
        <translation>要按动态 shape 处理的节点。</translation>
    </message>
    <message>
        <source>name;name</source>
        <translation>名称;名称</translation>
    </message>
    <message>
        <source>Smallest cluster</source>
        <translation>最小簇</translation>
    </message>
    <message>
        <source>A known cluster with fewer nodes becomes unknown.</source>
        <translation>节点数少于此值的静态簇会转为动态。</translation>
    </message>
    <message>
        <source>A simplified model of GE&apos;s lowering.</source>
        <translation>GE Lowering 的简化模型。</translation>
    </message>
    <message>
        <source>Lets the frees of an execute graph run ahead of their launches.</source>
        <translation>允许执行图中的释放先于对应的下发执行。</translation>
    </message>
    <message>
        <source>Approximates the leaves as CopyOutResolve gets them.</source>
        <translation>近似还原 CopyOutResolve 实际收到的叶子函数。</translation>
    </message>
    <message>
        <source>Tells the scheduler early when a leaf has written an outcast.</source>
        <translation>叶子函数写完 outcast 后提前通知调度器。</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>合并值</translation>
    </message>
    <message>
        <source>The least distance between two calls. 0 turns the pass off.</source>
        <translation>两次调用之间的最小距离。0 表示关闭此 Pass。</translation>
    </message>
    <message>
        <source>There is no pass named &quot;%1&quot;. The passes are: %2.</source>
        <translation>没有名为“%1”的 Pass。可用的 Pass：%2。</translation>
    </message>
    <message>
        <source>This is a pass of GE, and the graph is PyPTO&apos;s.</source>
        <translation>这是 GE 的 Pass，而图是 PyPTO 的。</translation>
    </message>
    <message>
        <source>you set %1</source>
        <translation>你设置了 %1</translation>
    </message>
    <message>
        <source>the dump&apos;s %1 have %2</source>
        <translation>该 dump 的 %1 中有 %2</translation>
    </message>
    <message>
        <source>%1 with memory priority</source>
        <translation>%1（内存优先）</translation>
    </message>
    <message>
        <source>%1, because %2.</source>
        <translation>%1，因为%2。</translation>
    </message>
    <message>
        <source>%1, the default for training, because %2.</source>
        <translation>%1（训练的默认值），因为%2。</translation>
    </message>
    <message>
        <source>%1, the default for inference, because %2.</source>
        <translation>%1（推理的默认值），因为%2。</translation>
    </message>
    <message>
        <source>%1 is assumed, as the file records no mode. A training compile uses BFS and can give another result.</source>
        <translation>文件未记录模式，假定为 %1。训练编译使用 BFS，结果可能不同。</translation>
    </message>
    <message>
        <source>Although %1, GE knows only 0 to 3.</source>
        <translation>虽然%1，但 GE 只支持 0 至 3。</translation>
    </message>
    <message>
        <source>BFS</source>
        <translation>BFS</translation>
    </message>
    <message>
        <source>DFS</source>
        <translation>DFS</translation>
    </message>
    <message>
        <source>Reverse DFS</source>
        <translation>逆向 DFS</translation>
    </message>
    <message>
        <source>Stable reverse DFS</source>
        <translation>稳定逆向 DFS</translation>
    </message>
    <message>
        <source>GE does not make %1 wait for the copy of %2 to the host. It gives that edge to %3, which was connected earlier, so the copy may run late and keep the block in use. To be sure of an early copy, connect %1 first when building the graph, or add a control edge.</source>
        <translation>GE 不会让 %1 等待 %2 的换出拷贝，而是把这条边给了更早连接的 %3，因此拷贝可能较晚执行，使内存块一直被占用。要确保尽早拷贝，请在构图时先连接 %1，或添加控制边。</translation>
    </message>
    <message>
        <source>%1 has two swapped inputs, %2 and %3. GE takes their producers in address order, so the triggers can differ from those shown, and between compiles. Swap only one of them for a repeatable result.</source>
        <translation>%1 有两个被换出的输入：%2 和 %3。GE 按地址顺序处理它们的生产者，因此触发节点可能与此处所示不同，每次编译也可能不同。要使结果可复现，请只换出其中一个。</translation>
    </message>
    <message>
        <source>The trigger for %1 is %2, which computes nothing and only has the highest id. Nothing ties the copy back to the work before it. Try another sort mode, or a consumer without such an input.</source>
        <translation>%1 的触发节点是 %2，它不做任何计算，只是 id 最大。换入拷贝与之前的计算没有任何依赖。请尝试其他排序模式，或选择没有这类输入的消费者。</translation>
    </message>
    <message>
        <source>%1 would trigger the copy back of %2, but GE never takes a node with id 0. Little is lost, since that node runs first. For a real trigger, pick a consumer that has a later input.</source>
        <translation>%1 本可触发 %2 的换入拷贝，但 GE 从不选用 id 为 0 的节点。该节点最先执行，所以影响不大。要得到有效的触发节点，请选择有较晚输入的消费者。</translation>
    </message>
    <message>
        <source>Input %1 is not in the list but moves too, because GE selects consumers by name. That is what frees the block, so nothing needs to change.</source>
        <translation>输入 %1 不在列表中，但也随之改接，因为 GE 按名称选择消费者。内存块正因此得以释放，无需处理。</translation>
    </message>
    <message>
        <source>Swapping %1 leaves a cycle: the copy back now waits for %2, which itself depends on the copy back. The pass will succeed and GE&apos;s next sort will fail. Keep only the last of %3 in the list.</source>
        <translation>换出 %1 会产生环：换入拷贝现在等待 %2，而后者又依赖换入拷贝。此 Pass 会成功，但 GE 的下一次拓扑排序会失败。请在列表中只保留 %3 中的最后一个。</translation>
    </message>
    <message>
        <source>%1 already waits for %2 and gets a second, parallel edge. GE accepts that, so nothing needs to change.</source>
        <translation>%1 已在等待 %2，现在又多了一条平行边。GE 允许这种情况，无需处理。</translation>
    </message>
    <message>
        <source>GE finds %1 in subgraph %2, but can swap only in the root graph, so the compile will fail. Take it off the list.</source>
        <translation>GE 在子图 %2 中找到了 %1，但只能在根图中换出，因此编译会失败。请将它从列表中移除。</translation>
    </message>
    <message>
        <source>GE does not trim spaces, although the example in its own error message has one. Write &quot;%1&quot; instead of &quot;%2&quot;.</source>
        <translation>GE 不会去除空格，尽管它自己报错信息中的示例带有空格。请将“%2”写成“%1”。</translation>
    </message>
    <message>
        <source>The pass is skipped: the graph has dynamic shapes (_graph_unknown_flag is true).</source>
        <translation>跳过此 Pass：这是动态 shape 图（_graph_unknown_flag 为 true）。</translation>
    </message>
    <message>
        <source>It is the memory of %1, a weight or variable, which stays on the device. Swap an activation instead.</source>
        <translation>这是权重或变量 %1 的内存，常驻 Device。请改为换出激活值。</translation>
    </message>
    <message>
        <source>GE keeps its block for the whole run, because of %1. Swap an intermediate tensor instead.</source>
        <translation>由于 %1，GE 在整个运行期间都保留其内存块。请改为换出中间张量。</translation>
    </message>
    <message>
        <source>%1 still reads the block after %2 has run. Swap it for that later consumer, instead or as well.</source>
        <translation>%2 执行后，%1 仍会读取该内存块。请改为（或同时）针对这个较晚的消费者换出。</translation>
    </message>
    <message>
        <source>%1 runs right after the producer. Pick a consumer that runs much later.</source>
        <translation>%1 紧接着生产者执行。请选择执行时间晚得多的消费者。</translation>
    </message>
    <message>
        <source>%1 reads the block right before %2 runs. Pick a tensor that lies unused for longer.</source>
        <translation>%1 恰在 %2 执行前读取该内存块。请选择闲置更久的张量。</translation>
    </message>
    <message>
        <source>The copy to the host runs only just before %1. Try another sort mode, or pick another tensor.</source>
        <translation>换出拷贝直到 %1 之前才执行。请尝试其他排序模式，或选择其他张量。</translation>
    </message>
    <message>
        <source>Without a trigger, the copy back runs at once. Pick a consumer that has another, later input.</source>
        <translation>没有触发节点，换入拷贝会立即执行。请选择另有较晚输入的消费者。</translation>
    </message>
    <message>
        <source>Its trigger, %1, lets the copy back run at once. Try another sort mode, or pick a consumer whose other inputs come later.</source>
        <translation>其触发节点 %1 使换入拷贝立即执行。请尝试其他排序模式，或选择其他输入较晚就绪的消费者。</translation>
    </message>
    <message numerus="yes">
        <source>The device memory of %1 (%2) is free while %n operator(s) run.</source>
        <translation>
            <numerusform>%1 的 Device 内存（%2）在 %n 个算子执行期间空闲。</numerusform>
        </translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>大小未知</translation>
    </message>
    <message numerus="yes">
        <source>%1 does not stay on the host, but the order changes: it is released %n operator(s) sooner.</source>
        <translation>
            <numerusform>%1 不会停留在 Host 上，但执行顺序变了：它提前 %n 个算子释放。</numerusform>
        </translation>
    </message>
    <message>
        <source>Swapping %1 frees nothing. %2</source>
        <translation>换出 %1 不会释放任何内存。%2</translation>
    </message>
    <message>
        <source>The list has an empty item. Remove the extra &quot;;&quot;.</source>
        <translation>列表中有空项。请删除多余的“;”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form name:index, with one colon and only digits after it.</source>
        <translation>“%1”不符合 name:index 的形式：只能有一个英文冒号，且其后只能是数字。</translation>
    </message>
    <message>
        <source>%1 needs its inputs side by side in memory (%2), so none of them can be swapped.</source>
        <translation>%1 要求输入内存连续（%2），因此它的输入都不能换出。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n input(s), counted from 0, and &quot;%2&quot; is not one of them.</source>
        <translation>
            <numerusform>%1 有 %n 个输入（从 0 开始编号），“%2”不在其中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Input %1 of %2 is not connected.</source>
        <translation>%2 的输入 %1 未连接。</translation>
    </message>
    <message>
        <source>GE&apos;s option cannot name a node that has &quot;:&quot; or &quot;;&quot; in its name.</source>
        <translation>GE 的选项无法指定名称中含有“:”或“;”的节点。</translation>
    </message>
    <message>
        <source>GE would find another node named %1 first.</source>
        <translation>GE 会先找到另一个名为 %1 的节点。</translation>
    </message>
    <message>
        <source>Read the swap list</source>
        <translation>读取换出列表</translation>
    </message>
    <message>
        <source>The graph is a static root graph and the swap list is set, so the pass runs.</source>
        <translation>这是静态根图，且已设置换出列表，因此执行此 Pass。</translation>
    </message>
    <message>
        <source>Copy %1 to the host</source>
        <translation>换出 %1</translation>
    </message>
    <message>
        <source>to the host</source>
        <translation>换出到 Host</translation>
    </message>
    <message>
        <source>Copy %1 back</source>
        <translation>换入 %1</translation>
    </message>
    <message>
        <source>Trigger candidates</source>
        <translation>候选触发节点</translation>
    </message>
    <message>
        <source>to the host and back</source>
        <translation>换出并换入</translation>
    </message>
    <message>
        <source>The pass is skipped: ge.swapSpaceNodes is empty.</source>
        <translation>跳过此 Pass：ge.swapSpaceNodes 为空。</translation>
    </message>
    <message>
        <source>Input %1 reads %2, so that tensor will be swapped for %3.</source>
        <translation>输入 %1 读取 %2，因此将针对 %3 换出该张量。</translation>
    </message>
    <message>
        <source>Input %1 is listed again, which changes nothing.</source>
        <translation>输入 %1 重复列出，没有影响。</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>已列入</translation>
    </message>
    <message>
        <source>The nodes are sorted and get new ids, which will decide the triggers. Sort mode: %1</source>
        <translation>对节点做拓扑排序并重新分配 id，触发节点将由这些 id 决定。排序模式：%1</translation>
    </message>
    <message>
        <source>%1 will read a copy of %2. Nothing else reads that tensor.</source>
        <translation>%1 将读取 %2 的副本。没有其他节点读取该张量。</translation>
    </message>
    <message>
        <source>%1 will read a copy of %2, while %3 will keep reading the original.</source>
        <translation>%1 将读取 %2 的副本，%3 仍读取原张量。</translation>
    </message>
    <message>
        <source>The copy to the host, %1, goes between %2 and %3.</source>
        <translation>换出拷贝 %1 插入到 %2 和 %3 之间。</translation>
    </message>
    <message>
        <source>%1 waited for %2, and will now wait for the copy to the host instead.</source>
        <translation>%1 原本等待 %2，现在改为等待换出拷贝。</translation>
    </message>
    <message>
        <source>No other node reads %1, so none is made to wait for the copy to the host.</source>
        <translation>没有其他节点读取 %1，因此无需让任何节点等待换出拷贝。</translation>
    </message>
    <message>
        <source>%1 now waits for the copy to the host, so that the copy runs early.</source>
        <translation>%1 现在等待换出拷贝，使拷贝尽早执行。</translation>
    </message>
    <message>
        <source>%1 is marked device to host (D2H): its output lies in host memory.</source>
        <translation>%1 被标记为 Device 到 Host（D2H）：其输出位于 Host 内存。</translation>
    </message>
    <message>
        <source>%1 is marked host to device (H2D): its input lies in host memory.</source>
        <translation>%1 被标记为 Host 到 Device（H2D）：其输入位于 Host 内存。</translation>
    </message>
    <message>
        <source>One copy back, named %1, will serve %2.</source>
        <translation>将创建一个名为 %1 的换入拷贝，供 %2 使用。</translation>
    </message>
    <message>
        <source>The copy back must follow %1 in the root graph, but that node is in a subgraph. The pass fails and leaves its edits behind.</source>
        <translation>换入拷贝必须在根图中跟在 %1 之后，但该节点位于子图中。Pass 失败，已做的修改不会回退。</translation>
    </message>
    <message>
        <source>The copy back is placed after the copy to the host. Both carry the id of %1, which is %2.</source>
        <translation>换入拷贝放在换出拷贝之后。两者都沿用 %1 的 id，即 %2。</translation>
    </message>
    <message>
        <source>Input %1 now reads the copy back.</source>
        <translation>输入 %1 改为读取换入拷贝。</translation>
    </message>
    <message>
        <source>Input %1 now reads the copy back, which takes over the wait for %2.</source>
        <translation>输入 %1 改为读取换入拷贝，并改由换入拷贝等待 %2。</translation>
    </message>
    <message>
        <source>id %1, wins</source>
        <translation>id %1，胜出</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>id %1</translation>
    </message>
    <message>
        <source>id %1, ruled out</source>
        <translation>id %1，已排除</translation>
    </message>
    <message>
        <source>The other candidates lose too: %1 by their id, %2 by a stream label, and %3 because they depend on the copy back.</source>
        <translation>其他候选节点也都落选：%1 个因为 id，%2 个因为流标签，%3 个因为依赖换入拷贝。</translation>
    </message>
    <message>
        <source>There is no candidate for a trigger: only the copy back leads to %1.</source>
        <translation>没有候选触发节点：只有换入拷贝通向 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be the trigger: it has the stream label &quot;%2&quot;.</source>
        <translation>%1 不能作为触发节点：它带有流标签“%2”。</translation>
    </message>
    <message>
        <source>%1 cannot be the trigger: it depends on the copy back, so that would close a cycle.</source>
        <translation>%1 不能作为触发节点：它依赖换入拷贝，会形成环。</translation>
    </message>
    <message>
        <source>%1 cannot be the trigger: its id is 0, and GE wants a higher one.</source>
        <translation>%1 不能作为触发节点：它的 id 为 0，而 GE 要求 id 大于 0。</translation>
    </message>
    <message>
        <source>%1 wins as the trigger: of the nodes that qualify, it has the highest id, %2.</source>
        <translation>%1 被选为触发节点：在符合条件的节点中，它的 id 最大，为 %2。</translation>
    </message>
    <message>
        <source>%1 loses to %2: both have id %3, and that one was met first.</source>
        <translation>%1 不敌 %2：两者的 id 都是 %3，而后者先被遍历到。</translation>
    </message>
    <message>
        <source>%1 loses to %2: its id, %3, is below %4.</source>
        <translation>%1 不敌 %2：它的 id 为 %3，小于 %4。</translation>
    </message>
    <message>
        <source>Without a trigger, no edge is added to hold the copy back until it is needed.</source>
        <translation>没有触发节点，因此不会加边来把换入拷贝推迟到需要时。</translation>
    </message>
    <message>
        <source>The copy back already waits for %1, so no edge is added.</source>
        <translation>换入拷贝已在等待 %1，因此不再加边。</translation>
    </message>
    <message>
        <source>%1 now triggers the copy back, which keeps the tensor on the host until then.</source>
        <translation>换入拷贝现在由 %1 触发，在此之前张量一直留在 Host 上。</translation>
    </message>
    <message>
        <source>The pass succeeds, since it does not look for cycles. GE&apos;s next sort will fail on this one: %1.</source>
        <translation>此 Pass 不检查环，因此执行成功。GE 的下一次拓扑排序会因这个环而失败：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The pass ends with %n tensor(s) swapped. What that frees depends on GE&apos;s next sort.</source>
        <translation>
            <numerusform>Pass 结束，共换出 %n 个张量。能释放多少内存取决于 GE 的下一次拓扑排序。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>For a real compile, make the list on the PreRunAfterOptimizeSubgraph dump, or any up to BeforeSwapSpace: GE looks the names up there, after fusion has renamed many nodes.</source>
        <translation>用于真实编译时，请基于 PreRunAfterOptimizeSubgraph 或其后直至 BeforeSwapSpace 的 dump 图制定列表：GE 在那时查找名称，而许多节点已因融合而改名。</translation>
    </message>
    <message>
        <source>The stage of this file is unknown.</source>
        <translation>此文件所属的阶段未知。</translation>
    </message>
    <message>
        <source>This is stage %1.</source>
        <translation>当前阶段为 %1。</translation>
    </message>
    <message>
        <source>%1: this is a folder. Open one of the files in it.</source>
        <translation>%1：这是文件夹。请打开其中的文件。</translation>
    </message>
    <message>
        <source>%1: this is not a regular file.</source>
        <translation>%1：这不是普通文件。</translation>
    </message>
    <message>
        <source>%1: cannot be opened: %2</source>
        <translation>%1：无法打开：%2</translation>
    </message>
    <message>
        <source>%1: the file has changed since it was opened. Open it again.</source>
        <translation>%1：文件在打开后已被修改。请重新打开。</translation>
    </message>
    <message>
        <source>%1: byte %2: cannot be read: %3</source>
        <translation>%1：字节 %2：无法读取：%3</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>%1: this is an input file. Choose another name for the output.</source>
        <translation>%1：这是输入文件。请为输出另选名称。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>its input %1 has been moved or deleted. Put it back, or beside the workspace.</source>
        <translation>其输入文件 %1 已被移动或删除。请放回原处，或放到工作区文件所在的文件夹。</translation>
    </message>
    <message>
        <source>The input is no longer at %1, so %2 is used.</source>
        <translation>输入文件已不在 %1，因此改用 %2。</translation>
    </message>
    <message>
        <source>it names no input.</source>
        <translation>未指定输入文件。</translation>
    </message>
    <message>
        <source>a newer PassLens wrote this workspace, in version %1 of the format. This one reads up to version %2.</source>
        <translation>此工作区由较新的 PassLens 写入，格式版本为 %1。当前程序最高支持版本 %2。</translation>
    </message>
    <message>
        <source>a workspace can have at most %1.</source>
        <translation>工作区文件不能超过 %1。</translation>
    </message>
    <message>
        <source>%1: this is not a valid workspace: %2</source>
        <translation>%1：这不是有效的工作区：%2</translation>
    </message>
    <message>
        <source>%1 has changed since the workspace was saved. Picks, notes and breakpoints go by name, so check that they still fit.</source>
        <translation>%1 在工作区保存后已被修改。选定项、备注和断点按名称关联，请检查它们是否仍然适用。</translation>
    </message>
    <message>
        <source>The graph before the changes</source>
        <translation>变更前的图</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>At this step</source>
        <translation>当前步骤</translation>
    </message>
    <message>
        <source>Double-click to enter.</source>
        <translation>双击进入。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>Double-click to open.</source>
        <translation>双击展开。</translation>
    </message>
    <message>
        <source>Click to close.</source>
        <translation>单击收起。</translation>
    </message>
    <message>
        <source>Click to show these neighbours.</source>
        <translation>单击显示这些相邻节点。</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Estimated live memory</source>
        <translation>内存占用估算</translation>
    </message>
    <message numerus="yes">
        <source>Estimate, without %Ln unknown tensor(s)</source>
        <translation>
            <numerusform>估算值（不含 %Ln 个大小未知的张量）</numerusform>
        </translation>
    </message>
    <message>
        <source>operators, in the order of execution</source>
        <translation>算子（按执行顺序）</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Real addresses in %1</source>
        <translation>%1 中的实际地址</translation>
    </message>
    <message>
        <source>operators, in the order of the file</source>
        <translation>算子（按文件中的顺序）</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Compiler&apos;s total</source>
        <translation>编译器给出的总量</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>workspace</translation>
    </message>
    <message>
        <source>Estimated peak</source>
        <translation>估算峰值</translation>
    </message>
    <message>
        <source>bytes moved to the host</source>
        <translation>换出到 Host 的字节数</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>%1: the name must end in .svg, .png, .pdf or .%2.</source>
        <translation>%1：文件名必须以 .svg、.png、.pdf 或 .%2 结尾。</translation>
    </message>
    <message>
        <source>%1: a legible picture needs %2 × %3 pixels, and a PNG can have %4 on a side and %5 million in all. Export SVG or PDF instead, or a part of the graph.</source>
        <translation>%1：清晰的图片需要 %2 × %3 像素，而 PNG 单边最多 %4 像素，总计最多 %5 百万像素。请改为导出 SVG 或 PDF，或只导出图的一部分。</translation>
    </message>
    <message>
        <source>%1: the run has %2 steps, and at most %3 can be exported. Export single steps instead.</source>
        <translation>%1：本次运行有 %2 步，最多只能导出 %3 步。请改为导出单个步骤。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>This is the graph before the run. The arrow keys step through it.</source>
        <translation>这是运行前的图。用方向键逐步查看。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Invalid graph</source>
        <translation>图无效</translation>
    </message>
    <message>
        <source>The graph becomes invalid</source>
        <translation>图变为无效</translation>
    </message>
    <message>
        <source>Kind of breakpoint</source>
        <translation>断点类型</translation>
    </message>
    <message>
        <source>What to stop at</source>
        <translation>中断条件</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Add a breakpoint above, or select a node and press F9. F5 then runs on to it.</source>
        <translation>在上方添加断点，或选中节点后按 F9。再按 F5 即可运行到断点。</translation>
    </message>
    <message>
        <source>Remove the Breakpoint</source>
        <translation>移除断点</translation>
    </message>
    <message>
        <source>Add the Breakpoint</source>
        <translation>添加断点</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>No changes to list. Go to another stage, or choose File › Compare With.</source>
        <translation>没有变更。请转到其他阶段，或选择“文件 › 比较”。</translation>
    </message>
    <message>
        <source>Attributes to hide, such as _tbe*, size</source>
        <translation>要隐藏的属性，例如 _tbe*, size</translation>
    </message>
    <message>
        <source>Attributes to hide</source>
        <translation>要隐藏的属性</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>自 %1 以来</translation>
    </message>
    <message>
        <source>The replay gives exactly GE&apos;s result.</source>
        <translation>重放结果与 GE 的结果完全一致。</translation>
    </message>
    <message>
        <source>The replay differs from GE&apos;s result. Compared with GE&apos;s, it has:</source>
        <translation>重放结果与 GE 的结果不同。相对于 GE，差异如下：</translation>
    </message>
    <message>
        <source>&amp;Hide Changes of %1</source>
        <translation>隐藏 %1 的变更(&amp;H)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>No findings. Oddities of the file, and compiler defects that a run meets, appear here.</source>
        <translation>没有诊断。文件中的异常和运行中遇到的编译器缺陷会显示在这里。</translation>
    </message>
    <message>
        <source>Show the Rule</source>
        <translation>显示规则</translation>
    </message>
    <message>
        <source>Find the first stage where a condition holds</source>
        <translation>查找条件首次成立的阶段</translation>
    </message>
    <message>
        <source>First stage with… type:Cast, key=value</source>
        <translation>查找首个阶段… type:Cast、key=value</translation>
    </message>
    <message>
        <source>All words must hold for one node:
type:Cast  name:conv1*  dtype:float16  format:NC1HWC0
shape:1x3x224x224  attr:key  key=value</source>
        <translation>同一个节点必须满足所有条件：
type:Cast  name:conv1*  dtype:float16  format:NC1HWC0
shape:1x3x224x224  attr:key  key=value</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Right-click a node and choose History, or type a condition above.</source>
        <translation>右键单击节点并选择“各阶段历史”，或在上方输入条件。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Click a node or an edge to see its ports, tensors and attributes.</source>
        <translation>单击节点或边，查看其端口、张量和属性。</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>复制值</translation>
    </message>
    <message>
        <source>from</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>to</source>
        <translation>去往</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Does not exist at this step.</source>
        <translation>在当前步骤中不存在。</translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>已新增。</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>已修改。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Control inputs</source>
        <translation>控制输入</translation>
    </message>
    <message>
        <source>Control outputs</source>
        <translation>控制输出</translation>
    </message>
    <message>
        <source>Paired with</source>
        <translation>配对节点</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>其他字段</translation>
    </message>
    <message>
        <source>Control edge</source>
        <translation>控制边</translation>
    </message>
    <message>
        <source>Data edge</source>
        <translation>数据边</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n 条边</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Root graph</source>
        <translation>根图</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Live memory</source>
        <translation>内存占用</translation>
    </message>
    <message>
        <source>There is nothing to show yet.</source>
        <translation>暂无可显示的内容。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Device</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>%1 on the device, %2 on the host</source>
        <translation>Device 上 %1，Host 上 %2</translation>
    </message>
    <message>
        <source>Plan swaps to see what each peak costs. You can then click another plan to take it.</source>
        <translation>规划换出后可查看各峰值的代价，单击其他方案即可采用。</translation>
    </message>
    <message numerus="yes">
        <source>Peak %1, for %2 moved in %Ln tensor(s)</source>
        <translation>
            <numerusform>峰值 %1，需搬运 %Ln 个张量，共 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort modes</source>
        <translation>排序模式</translation>
    </message>
    <message>
        <source>Sorting in each mode…</source>
        <translation>正在按各模式排序…</translation>
    </message>
    <message>
        <source>Click to sort by %1</source>
        <translation>单击按 %1 排序</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>This graph has no addresses. Open a Build dump or an .om file, or enter a PyPTO leaf whose memory is allocated.</source>
        <translation>此图没有地址信息。请打开 Build 阶段的 dump 文件或 .om 文件，或进入已分配内存的 PyPTO 叶子函数。</translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation>%1，偏移 %2</translation>
    </message>
    <message>
        <source>%1, host</source>
        <translation>%1，Host</translation>
    </message>
    <message>
        <source>Last read by %1</source>
        <translation>最后由 %1 读取</translation>
    </message>
    <message>
        <source>Never released, because of %1</source>
        <translation>因 %1 而始终不释放</translation>
    </message>
    <message>
        <source>Swap to Host</source>
        <translation>换出到 Host</translation>
    </message>
    <message>
        <source>Set Shape…</source>
        <translation>设置形状…</translation>
    </message>
    <message>
        <source>Live tensors</source>
        <translation>存活张量</translation>
    </message>
    <message>
        <source>Click the curve to list the tensors that are live there.</source>
        <translation>单击曲线，列出该处存活的张量。</translation>
    </message>
    <message>
        <source>%1 at the peak, %2</source>
        <translation>峰值 %1，位于 %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Swap it for the nodes that read it later</source>
        <translation>针对之后读取它的节点换出</translation>
    </message>
    <message>
        <source>GE can free only a tensor that a node of the root graph reads later, and that it does not hold for the whole run.</source>
        <translation>只有之后会被根图节点读取、且不在整个运行期间常驻的张量，GE 才能释放。</translation>
    </message>
    <message>
        <source>Set Shape</source>
        <translation>设置形状</translation>
    </message>
    <message>
        <source>The tensor&apos;s dimensions, such as 8,128,768:</source>
        <translation>张量的各维大小，例如 8,128,768：</translation>
    </message>
    <message>
        <source>Export the chart or its data…</source>
        <translation>导出图表或其数据…</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Address space</source>
        <translation>地址空间</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The estimate is a lower bound on GE&apos;s own figure: it assumes one stream and no gaps between blocks.</source>
        <translation>估算值是 GE 实际数值的下界：它假定只有一条流，且内存块之间没有空隙。</translation>
    </message>
    <message>
        <source>Mark the peak&apos;s edges</source>
        <translation>标出峰值处的边</translation>
    </message>
    <message>
        <source>Mark the edges whose tensors are live at the peak</source>
        <translation>标出张量在峰值时存活的边</translation>
    </message>
    <message>
        <source>GE&apos;s own total for this file is %1.</source>
        <translation>GE 为此文件给出的总量为 %1。</translation>
    </message>
    <message>
        <source>Plan swaps</source>
        <translation>规划换出</translation>
    </message>
    <message>
        <source>As low as possible</source>
        <translation>尽可能低</translation>
    </message>
    <message>
        <source>For feature maps alone. Return starts the planner.</source>
        <translation>仅针对 Feature Map。按回车键开始规划。</translation>
    </message>
    <message>
        <source>Without a budget, the budget is what weights and variables leave of this.</source>
        <translation>未填写预算时，以此值扣除权重和变量后的余量作为预算。</translation>
    </message>
    <message>
        <source>Device size</source>
        <translation>Device 内存</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>The size of the weights is unknown. Type a budget.</source>
        <translation>权重大小未知。请输入预算。</translation>
    </message>
    <message>
        <source>Type a budget, or the size of the device.</source>
        <translation>请输入预算或 Device 内存大小。</translation>
    </message>
    <message>
        <source>%1 is left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Values for unknown dimensions: by name, for one output, or with ? for all.</source>
        <translation>未知维度的取值：可按名称指定、针对单个输出指定，或用 ? 指定全部。</translation>
    </message>
    <message>
        <source>%1 (from the dump)</source>
        <translation>%1（来自 dump）</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Clear this field</source>
        <translation>清空此项</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Correct the option</source>
        <translation>更正选项</translation>
    </message>
    <message>
        <source>none so far</source>
        <translation>目前没有</translation>
    </message>
    <message>
        <source>step %1, %2</source>
        <translation>第 %1 步，%2</translation>
    </message>
    <message>
        <source>&amp;Which Step Made This?</source>
        <translation>由哪一步生成(&amp;W)？</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>This picture is not folded. Choose View › Fold By to see its groups here.</source>
        <translation>当前视图未折叠。选择“视图 › 折叠方式”后，分组会显示在这里。</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Add a pass with +.</source>
        <translation>单击 + 添加 Pass。</translation>
    </message>
    <message>
        <source>Add a pass</source>
        <translation>添加 Pass</translation>
    </message>
    <message>
        <source>Move a pass</source>
        <translation>移动 Pass</translation>
    </message>
    <message>
        <source>Run earlier</source>
        <translation>提前运行</translation>
    </message>
    <message>
        <source>Run later</source>
        <translation>推后运行</translation>
    </message>
    <message>
        <source>Remove the pass</source>
        <translation>移除此 Pass</translation>
    </message>
    <message>
        <source>Remove a pass</source>
        <translation>移除 Pass</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Add, remove and reorder the passes</source>
        <translation>添加、移除 Pass 或调整顺序</translation>
    </message>
    <message>
        <source>Copy the flags for atc</source>
        <translation>复制 atc 参数</translation>
    </message>
    <message>
        <source>Show the branches side by side</source>
        <translation>并排显示分支</translation>
    </message>
    <message>
        <source>No passes</source>
        <translation>无 Pass</translation>
    </message>
    <message>
        <source>%1 (does not apply)</source>
        <translation>%1（不适用）</translation>
    </message>
    <message>
        <source>Your own order</source>
        <translation>自定义顺序</translation>
    </message>
    <message>
        <source>Choose a pipeline</source>
        <translation>选择流水线</translation>
    </message>
    <message>
        <source>Choose a pipeline to step through.</source>
        <translation>请选择要单步调试的流水线。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Run CopyOutResolve with a coalescing value above 0 to see a leaf in program order.</source>
        <translation>以大于 0 的合并值运行 CopyOutResolve，即可按程序顺序查看叶子函数。</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Type in the search field: part of a name or type, /a regular expression/, type:Conv*, dtype:float16, shape:8x*, size&gt;64MiB, attr:key or key=value.</source>
        <translation>在搜索框中输入：名称或类型的一部分、/正则表达式/、type:Conv*、dtype:float16、shape:8x*、size&gt;64MiB、attr:key 或 key=value。</translation>
    </message>
    <message>
        <source>No node matches.</source>
        <translation>没有匹配的节点。</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Replay SwapSpacePass and check it</source>
        <translation>重放并核对 SwapSpacePass</translation>
    </message>
    <message>
        <source>Compare with the previous stage again</source>
        <translation>恢复与上一阶段比较</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Filter the stages</source>
        <translation>筛选阶段</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>No stage to list. Open a folder of dumps, or clear the filter.</source>
        <translation>没有可列出的阶段。请打开 dump 文件夹，或清除筛选条件。</translation>
    </message>
    <message>
        <source>Carry the picks to %1</source>
        <translation>将选定项带到 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n 个阶段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) without a change</source>
        <translation>
            <numerusform>%n 个无变化的阶段</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 nodes: %2 added, %3 removed, %4 changed</source>
        <translation>%1 个节点：新增 %2，删除 %3，修改 %4</translation>
    </message>
    <message>
        <source>&amp;Compare Other Stages With This One</source>
        <translation>以此阶段为比较基准(&amp;C)</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>While you step, the pass&apos;s candidates, groups and counters appear here.</source>
        <translation>单步执行时，Pass 的候选节点、分组和计数器会显示在这里。</translation>
    </message>
    <message>
        <source>the latest %1 of %2</source>
        <translation>最近 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>When a pass runs, each of its decisions is listed here.</source>
        <translation>Pass 运行时，它的每个决策都会列在这里。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Inputs to swap</source>
        <translation>要换出的输入</translation>
    </message>
    <message>
        <source>Right-click an edge or a node, and choose Swap to Host.</source>
        <translation>右键单击边或节点，选择“换出到 Host”。</translation>
    </message>
    <message>
        <source>Remove the selected picks</source>
        <translation>移除选中的选定项</translation>
    </message>
    <message>
        <source>Copy the value for a real compile</source>
        <translation>复制此值，用于真实编译</translation>
    </message>
    <message>
        <source>Edit swap list</source>
        <translation>编辑换出列表</translation>
    </message>
    <message>
        <source>name:index;name:index</source>
        <translation>name:index;name:index</translation>
    </message>
    <message>
        <source>Too long to edit here</source>
        <translation>内容过长，无法在此编辑</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Operator kind</source>
        <translation>算子类别</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Tensor size</source>
        <translation>张量大小</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>not assigned</source>
        <translation>未分配</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>换出</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>去往 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>event %1</source>
        <translation>事件 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 个</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Input, output</source>
        <translation>输入、输出</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Matrix, convolution</source>
        <translation>矩阵、卷积</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Reduction, pooling</source>
        <translation>归约、池化</translation>
    </message>
    <message>
        <source>Shape, layout</source>
        <translation>形状、排布</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>Copy, memory</source>
        <translation>拷贝、内存</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>No path leads from one of the two nodes to the other.</source>
        <translation>这两个节点之间没有路径。</translation>
    </message>
    <message>
        <source>Planning swaps</source>
        <translation>正在规划换出</translation>
    </message>
    <message>
        <source>Six-node chain</source>
        <translation>六节点链</translation>
    </message>
    <message>
        <source>The smallest swap. Right-click the edge from Node0 to Node3.</source>
        <translation>最简单的换出示例。右键单击从 Node0 到 Node3 的边。</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>训练迭代</translation>
    </message>
    <message>
        <source>Forward, backward and update, with activations worth swapping.</source>
        <translation>包含前向、反向和参数更新，其中的激活值适合换出。</translation>
    </message>
    <message>
        <source>A classifier with dropout, compiled for batch sizes 1, 4 and 8.</source>
        <translation>带 dropout 的分类器，按 batch 大小 1、4、8 编译。</translation>
    </message>
    <message>
        <source>Two stacks that take three rounds to settle.</source>
        <translation>两个栈，经过三轮才稳定。</translation>
    </message>
    <message>
        <source>Two lowered kernels and the frees that wait for them.</source>
        <translation>两个 Lowering 后的 kernel，以及等待它们的释放节点。</translation>
    </message>
    <message>
        <source>A PyPTO leaf whose calls are kept, coalesced and dropped.</source>
        <translation>一个 PyPTO 叶子函数，其调用有的保留、有的合并、有的丢弃。</translation>
    </message>
    <message>
        <source>There is no sample named &quot;%1&quot;. The samples are: %2.</source>
        <translation>没有名为“%1”的示例。可用的示例：%2。</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Cancel run</source>
        <translation>取消运行</translation>
    </message>
    <message>
        <source>Running the passes</source>
        <translation>正在运行 Pass</translation>
    </message>
    <message>
        <source>Laying out</source>
        <translation>正在布局</translation>
    </message>
    <message numerus="yes">
        <source>Graphviz failed on %n part(s) of the graph, shown in a plain arrangement instead. The Log has the cause.</source>
        <translation>
            <numerusform>Graphviz 未能完成图中 %n 个部分的布局，已改用简单排列。原因见日志。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has gone into %2.</source>
        <translation>%1 已并入 %2。</translation>
    </message>
    <message>
        <source>%1 was removed by %2.</source>
        <translation>%1 已被 %2 删除。</translation>
    </message>
    <message>
        <source>%1 is not in %2.</source>
        <translation>%2 中没有 %1。</translation>
    </message>
    <message>
        <source>These picks were lost on the way. %1</source>
        <translation>以下选定项在途中丢失。%1</translation>
    </message>
    <message>
        <source>Looking for a breakpoint</source>
        <translation>正在查找断点</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>%1 的历史</translation>
    </message>
    <message>
        <source>Searching the stages</source>
        <translation>正在搜索各阶段</translation>
    </message>
    <message numerus="yes">
        <source>It first holds here, for %n node(s).</source>
        <translation>
            <numerusform>条件在此首次成立，有 %n 个节点满足。</numerusform>
        </translation>
    </message>
    <message>
        <source>No stage has %1</source>
        <translation>没有阶段满足 %1</translation>
    </message>
    <message>
        <source>First stage with %1</source>
        <translation>首个满足 %1 的阶段</translation>
    </message>
    <message>
        <source>A control edge carries no tensor.</source>
        <translation>控制边不传递张量。</translation>
    </message>
    <message>
        <source>A pass made this edge, so the swap list cannot name it.</source>
        <translation>这条边由 Pass 生成，无法在换出列表中指定。</translation>
    </message>
    <message>
        <source>Remove swap</source>
        <translation>取消换出</translation>
    </message>
    <message>
        <source>Mark as unknown</source>
        <translation>标记为动态 shape</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>%1, rule %2</source>
        <translation>%1，规则 %2</translation>
    </message>
    <message>
        <source>About PassLens</source>
        <translation>关于 PassLens</translation>
    </message>
    <message>
        <source>See a CANN graph, and step through what a compiler pass does to it.</source>
        <translation>查看 CANN 计算图，单步跟踪编译器 Pass 对它的修改。</translation>
    </message>
    <message>
        <source>It uses these libraries, under their own licences:</source>
        <translation>本程序使用以下库，它们遵循各自的许可证：</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>分档</translation>
    </message>
    <message>
        <source>Dimensions that vary</source>
        <translation>可变维度</translation>
    </message>
    <message>
        <source>Its shape is not in the file. Type it under Input shapes in the Pipeline panel.</source>
        <translation>文件中没有它的形状。请在“流水线”面板的“输入形状”中填写。</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>可变</translation>
    </message>
    <message>
        <source>Dimension %1 of %2</source>
        <translation>%2 的第 %1 维</translation>
    </message>
    <message>
        <source>Batch sizes, such as 1,4,8</source>
        <translation>batch 大小，例如 1,4,8</translation>
    </message>
    <message>
        <source>Image sizes, such as 224,224;448,448</source>
        <translation>分辨率，例如 224,224;448,448</translation>
    </message>
    <message>
        <source>Gears: a value for each varying dimension, with ; between the gears</source>
        <translation>档位：每个可变维度一个值，档位之间用 ; 分隔</translation>
    </message>
    <message>
        <source>Type at least two gears.</source>
        <translation>请至少输入两个档位。</translation>
    </message>
    <message>
        <source>Tick at least one dimension.</source>
        <translation>请至少勾选一个维度。</translation>
    </message>
    <message>
        <source>All graphs of this file</source>
        <translation>此文件中的所有图</translation>
    </message>
    <message>
        <source>(unnamed graph)</source>
        <translation>（未命名的图）</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a few words of a command</source>
        <translation>输入命令的关键词</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>诊断（%1）</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Graph</source>
        <translation>打开图</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Dumps…</source>
        <translation>打开 dump 文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a Folder of Dumps</source>
        <translation>打开 dump 文件夹</translation>
    </message>
    <message>
        <source>&amp;Compare With…</source>
        <translation>比较(&amp;C)…</translation>
    </message>
    <message>
        <source>Compare With an Earlier Graph</source>
        <translation>与较早的图比较</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Graph at This Step…</source>
        <translation>保存当前步骤的图(&amp;S)…</translation>
    </message>
    <message>
        <source>Export Whole &amp;Graph…</source>
        <translation>导出整图(&amp;G)…</translation>
    </message>
    <message>
        <source>Export &amp;View…</source>
        <translation>导出视图(&amp;V)…</translation>
    </message>
    <message>
        <source>Export Se&amp;lection…</source>
        <translation>导出所选内容(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the Whole R&amp;un…</source>
        <translation>导出完整运行过程(&amp;U)…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>PyPTO graph (*.json)</source>
        <translation>PyPTO 图 (*.json)</translation>
    </message>
    <message>
        <source>GE dump (*.txt)</source>
        <translation>GE dump 文件 (*.txt)</translation>
    </message>
    <message>
        <source>Save the Graph at This Step</source>
        <translation>保存当前步骤的图</translation>
    </message>
    <message>
        <source>One page that steps through the run (*.html)</source>
        <translation>可逐步查看运行过程的单个网页 (*.html)</translation>
    </message>
    <message>
        <source>Numbered SVG pictures (*.svg)</source>
        <translation>带编号的 SVG 图片 (*.svg)</translation>
    </message>
    <message>
        <source>Numbered PNG pictures (*.png)</source>
        <translation>带编号的 PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Export the Whole Run</source>
        <translation>导出完整运行过程</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name for the numbered pictures.</source>
        <translation>%1 已存在。请为带编号的图片另选名称。</translation>
    </message>
    <message>
        <source>Export the Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>The chart&apos;s data (*.csv)</source>
        <translation>图表数据 (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Graphviz graph (*.dot)</source>
        <translation>Graphviz 图 (*.dot)</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Hit</source>
        <translation>下一个匹配项(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Hit</source>
        <translation>上一个匹配项(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open the Group</source>
        <translation>展开分组(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Close the Group Around It</source>
        <translation>收起所在分组(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Isolate Its Neighbourhood</source>
        <translation>单独显示相邻节点(&amp;I)</translation>
    </message>
    <message>
        <source>Isolate What Is &amp;Upstream</source>
        <translation>单独显示上游(&amp;U)</translation>
    </message>
    <message>
        <source>Isolate What Is &amp;Downstream</source>
        <translation>单独显示下游(&amp;D)</translation>
    </message>
    <message>
        <source>Isolate the Paths Between the &amp;Two</source>
        <translation>单独显示两者之间的路径(&amp;T)</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Graph</source>
        <translation>显示整图(&amp;W)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>PassLens was ended while work was unsaved. To go on with it, choose File › Recover Unsaved Work.</source>
        <translation>PassLens 上次退出时有未保存的工作。如需继续，请选择“文件 › 恢复未保存的工作”。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset the Panels</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;About PassLens</source>
        <translation>关于 PassLens(&amp;A)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Drag to pan  ·  Ctrl+wheel to zoom  ·  Shift+drag to select  ·  Right-click for actions</source>
        <translation>拖动平移  ·  Ctrl+滚轮缩放  ·  Shift+拖动框选  ·  右键打开菜单</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edge(s)</source>
        <translation>
            <numerusform>%Ln 条边</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped at a breakpoint: %1</source>
        <translation>已在断点处停止：%1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Batch…</source>
        <translation>分档(&amp;B)…</translation>
    </message>
    <message>
        <source>Select the Data nodes whose shapes vary.</source>
        <translation>请选择形状可变的 Data 节点。</translation>
    </message>
    <message>
        <source>Mark as &amp;Unknown Shape</source>
        <translation>标记为动态 shape(&amp;U)</translation>
    </message>
    <message>
        <source>A pass made this node.</source>
        <translation>此节点由 Pass 生成。</translation>
    </message>
    <message>
        <source>&amp;History Through the Stages</source>
        <translation>各阶段历史(&amp;H)</translation>
    </message>
    <message>
        <source>Brea&amp;k at This Node</source>
        <translation>在此节点中断(&amp;K)</translation>
    </message>
    <message>
        <source>Break at Every %1</source>
        <translation>在每个 %1 处中断</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>Fo&amp;ld By</source>
        <translation>折叠方式(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Colour By</source>
        <translation>着色方式(&amp;C)</translation>
    </message>
    <message>
        <source>Hide Co&amp;nstants</source>
        <translation>隐藏常量(&amp;N)</translation>
    </message>
    <message>
        <source>Hide Control &amp;Edges</source>
        <translation>隐藏控制边(&amp;E)</translation>
    </message>
    <message>
        <source>Left to &amp;Right</source>
        <translation>从左到右(&amp;R)</translation>
    </message>
    <message>
        <source>Close All Groups</source>
        <translation>收起所有分组</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>被隐藏的内容</translation>
    </message>
    <message>
        <source>Show what is left out</source>
        <translation>显示被隐藏的内容</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>跳数</translation>
    </message>
    <message>
        <source>Constants are hidden</source>
        <translation>已隐藏常量</translation>
    </message>
    <message>
        <source>Control edges are hidden</source>
        <translation>已隐藏控制边</translation>
    </message>
    <message numerus="yes">
        <source>Isolated: %Ln node(s)</source>
        <translation>
            <numerusform>单独显示：%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Search nodes  (Ctrl+F)</source>
        <translation>搜索节点（Ctrl+F）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>An input</source>
        <translation>某个输入</translation>
    </message>
    <message>
        <source>The output, for a consumer</source>
        <translation>输出（针对某个消费者）</translation>
    </message>
    <message>
        <source>Input %1, from %2</source>
        <translation>输入 %1，来自 %2</translation>
    </message>
    <message>
        <source>Output %1, for %2</source>
        <translation>输出 %1，针对 %2</translation>
    </message>
    <message>
        <source>All %1 inputs</source>
        <translation>全部 %1 个输入</translation>
    </message>
    <message>
        <source>All %1 consumers</source>
        <translation>全部 %1 个消费者</translation>
    </message>
    <message>
        <source>&amp;Swap to Host</source>
        <translation>换出到 Host(&amp;S)</translation>
    </message>
    <message>
        <source>Swap for &amp;One Consumer</source>
        <translation>针对单个消费者换出(&amp;O)</translation>
    </message>
    <message>
        <source>Go to Its &amp;Recv</source>
        <translation>转到对应的 Recv(&amp;R)</translation>
    </message>
    <message>
        <source>Go to Its Se&amp;nd</source>
        <translation>转到对应的 Send(&amp;N)</translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation>进入 %1</translation>
    </message>
    <message>
        <source>Show Branches Si&amp;de by Side</source>
        <translation>并排显示分支(&amp;D)</translation>
    </message>
    <message>
        <source>Go to &amp;Producer</source>
        <translation>转到生产者(&amp;P)</translation>
    </message>
    <message>
        <source>Go to &amp;Consumer</source>
        <translation>转到消费者(&amp;C)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>A GE dump, .om, .air, ONNX, PyPTO JSON or DOT. Or drop it on this window.</source>
        <translation>支持 GE dump、.om、.air、ONNX、PyPTO JSON 和 DOT。也可将文件拖放到此窗口。</translation>
    </message>
    <message>
        <source>Open a folder of dumps…</source>
        <translation>打开 dump 文件夹…</translation>
    </message>
    <message>
        <source>See what each stage of a compile has changed.</source>
        <translation>查看编译的每个阶段改变了什么。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>To the Start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Continue Backwards</source>
        <translation>反向继续</translation>
    </message>
    <message>
        <source>Previous Pass</source>
        <translation>上一个 Pass</translation>
    </message>
    <message>
        <source>Step Back Over the Item</source>
        <translation>回退整项</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next Step (Into)</source>
        <translation>下一步（步入）</translation>
    </message>
    <message>
        <source>Step Over the Item</source>
        <translation>执行整项（步过）</translation>
    </message>
    <message>
        <source>Next Pass (Out)</source>
        <translation>下一个 Pass（步出）</translation>
    </message>
    <message>
        <source>Continue to a Breakpoint</source>
        <translation>继续运行到断点</translation>
    </message>
    <message>
        <source>To the End</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>Previous Stage</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Toggle a Breakpoint on the Node</source>
        <translation>切换节点断点</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Show the rule</source>
        <translation>显示规则</translation>
    </message>
    <message>
        <source>Stage %1 of %2</source>
        <translation>第 %1 个阶段，共 %2 个</translation>
    </message>
    <message>
        <source>Press the period key to go to the next stage that changes something.</source>
        <translation>按句点键（.）转到下一个有变化的阶段。</translation>
    </message>
    <message>
        <source>This is the graph before the run. Press the period key to take a step, or End to see the result.</source>
        <translation>这是运行前的图。按句点键（.）执行一步，或按 End 查看结果。</translation>
    </message>
    <message>
        <source>Nothing to step through yet. Choose a pipeline, or right-click an edge or a node.</source>
        <translation>暂无可单步执行的内容。请选择流水线，或右键单击边或节点。</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>并排显示(&amp;S)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Copy &amp;Names</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Copy the &amp;Picture</source>
        <translation>复制图片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Cancel or Deselect</source>
        <translation>取消操作或取消选择(&amp;C)</translation>
    </message>
    <message>
        <source>Save &amp;Workspace</source>
        <translation>保存工作区(&amp;W)</translation>
    </message>
    <message>
        <source>Save Workspace &amp;As…</source>
        <translation>工作区另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work</source>
        <translation>恢复未保存的工作(&amp;V)</translation>
    </message>
    <message>
        <source>N&amp;ote…</source>
        <translation>备注(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save the picks, options, breakpoints and notes as a workspace?</source>
        <translation>是否将选定项、选项、断点和备注保存为工作区？</translation>
    </message>
    <message>
        <source>Save the Workspace</source>
        <translation>保存工作区</translation>
    </message>
    <message>
        <source>PassLens workspace (*.passlens)</source>
        <translation>PassLens 工作区 (*.passlens)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A note on this node, which is saved with the workspace:</source>
        <translation>此节点的备注，将随工作区保存：</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>%1: no graph is named &quot;%2&quot;. &quot;passlens info --json&quot; lists the names.</source>
        <translation>%1：没有名为“%2”的图。可用“passlens info --json”列出名称。</translation>
    </message>
    <message>
        <source>%1: no node is named &quot;%2&quot;.</source>
        <translation>%1：没有名为“%2”的节点。</translation>
    </message>
    <message>
        <source>%1: only .svg, .png and .pdf can be folded, coloured, thinned out or turned.</source>
        <translation>%1：只有 .svg、.png 和 .pdf 支持折叠、着色、隐藏部分内容或改变方向。</translation>
    </message>
    <message>
        <source>%1: a page shows the whole run, so it takes no --step, --graph or --around.</source>
        <translation>%1：网页展示完整运行过程，因此不接受 --step、--graph 或 --around。</translation>
    </message>
    <message numerus="yes">
        <source>--step: the run has only %n step(s).</source>
        <translation>
            <numerusform>--step：本次运行只有 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>SwapSpacePass replayed with %1. Against GE&apos;s result: %2</source>
        <translation>已用 %1 重放 SwapSpacePass。与 GE 的结果相比：%2</translation>
    </message>
    <message>
        <source>It first holds for %1.</source>
        <translation>条件首次在 %1 上成立。</translation>
    </message>
    <message>
        <source>%1: in no stage does a node meet &quot;%2&quot;.</source>
        <translation>%1：所有阶段都没有满足“%2”的节点。</translation>
    </message>
    <message>
        <source>%1: in no stage is a node named &quot;%2&quot;.</source>
        <translation>%1：所有阶段都没有名为“%2”的节点。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Data edges</source>
        <translation>数据边</translation>
    </message>
    <message>
        <source>Control edges</source>
        <translation>控制边</translation>
    </message>
    <message>
        <source>%1: no timeline is named &quot;%2&quot;. The timelines are: %3.</source>
        <translation>%1：没有名为“%2”的时间线。现有时间线：%3。</translation>
    </message>
    <message>
        <source>%1: there is no stage &quot;%2&quot;. &quot;passlens info&quot; lists the names and numbers.</source>
        <translation>%1：没有阶段“%2”。可用“passlens info”列出名称和编号。</translation>
    </message>
    <message>
        <source>The estimate is a lower bound on GE&apos;s own figure. Live at the peak:</source>
        <translation>估算值是 GE 实际数值的下界。峰值时存活的张量：</translation>
    </message>
    <message>
        <source>Sorted by %1, the peak is %2.</source>
        <translation>按 %1 排序时，峰值为 %2。</translation>
    </message>
    <message>
        <source>The compiler&apos;s own total for %1 is %2.</source>
        <translation>编译器为 %1 给出的总量为 %2。</translation>
    </message>
    <message>
        <source>%1: there is no such address space. The file has: %2.</source>
        <translation>%1：没有该地址空间。文件中的地址空间：%2。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: no leaf has address ranges, and the estimate is for GE&apos;s graphs.</source>
        <translation>%1：各叶子函数都没有地址范围，而估算只适用于 GE 的图。</translation>
    </message>
    <message>
        <source>Nodes added: %1. Nodes removed: %2. Edges added: %3. Edges removed: %4.</source>
        <translation>新增节点：%1。删除节点：%2。新增边：%3。删除边：%4。</translation>
    </message>
    <message>
        <source>Failed at rule %1.</source>
        <translation>在规则 %1 处失败。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完成。</translation>
    </message>
    <message>
        <source>The graph is now invalid.</source>
        <translation>图现已无效。</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>换出规划</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>Three layers in training. Press M, and give it a budget of 1.25 GiB.</source>
        <translation>三层训练图。按 M 键，并将预算设为 1.25 GiB。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>位置参数</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必选</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>互斥</translation>
    </message>
    <message>
        <source>Option Group</source>
        <translation>选项组</translation>
    </message>
    <message>
        <source>Exactly 1 of the following options is required</source>
        <translation>以下选项必须且只能指定一个</translation>
    </message>
    <message>
        <source>The following argument was not expected: %1</source>
        <translation>无法识别的参数：%1</translation>
    </message>
    <message>
        <source>The following arguments were not expected: %1</source>
        <translation>无法识别的参数：%1</translation>
    </message>
    <message>
        <source>Exactly 1 option from [%1] is required</source>
        <translation>必须且只能指定 [%1] 中的一个</translation>
    </message>
    <message>
        <source>Exactly 1 option from [%1] is required and %2 were given</source>
        <translation>必须且只能指定 [%1] 中的一个，实际指定了 %2 个</translation>
    </message>
    <message>
        <source>Could not convert: %1 = %2</source>
        <translation>无法解析：%1 = %2</translation>
    </message>
    <message>
        <source>%1: At least %2 required but received %3</source>
        <translation>%1：至少需要 %2 个值，实际为 %3 个</translation>
    </message>
    <message>
        <source>%1: At Most %2 required but received %3</source>
        <translation>%1：最多接受 %2 个值，实际为 %3 个</translation>
    </message>
    <message>
        <source>%1: Value %2 not in range %3 to %4</source>
        <translation>%1：值 %2 不在 %3 至 %4 的范围内</translation>
    </message>
    <message>
        <source>%1: %2 required %3 missing</source>
        <translation>%1：缺少 %2 个值（%3）</translation>
    </message>
    <message>
        <source>%1: %2 not in %3</source>
        <translation>%1：%2 不是可选的值 %3 之一</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>必须指定 %1</translation>
    </message>
    <message>
        <source>%1 requires %2</source>
        <translation>%1 必须与 %2 同时使用</translation>
    </message>
    <message>
        <source>%1 excludes %2</source>
        <translation>%1 不能与 %2 同时使用</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>使用 --help 查看更多信息。</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>显示此帮助信息并退出</translation>
    </message>
    <message>
        <source>Display program version information and exit</source>
        <translation>显示版本信息并退出</translation>
    </message>
    <message>
        <source>Without a subcommand, the window opens.
Exit status: 0 done; 1 a pass failed or left an invalid graph, a budget was not met, or graphs differ; 2 bad usage, input or output.</source>
        <translation>不带子命令时打开窗口。
退出码：0 完成；1 Pass 失败或产生了无效的图、未满足预算，或两图存在差异；2 用法、输入或输出有误。</translation>
    </message>
    <message>
        <source>The graph, folder of dumps or workspace to open</source>
        <translation>要打开的图、dump 文件夹或工作区</translation>
    </message>
    <message>
        <source>Open a built-in sample instead</source>
        <translation>改为打开内置示例</translation>
    </message>
    <message>
        <source>Print a file&apos;s format and counts, or a folder&apos;s stages</source>
        <translation>显示文件的格式和各项数量，或文件夹中的各阶段</translation>
    </message>
    <message>
        <source>Compare two graphs</source>
        <translation>比较两张图</translation>
    </message>
    <message>
        <source>The later graph</source>
        <translation>较晚的那张图</translation>
    </message>
    <message>
        <source>Draw the difference: .svg, .png or .pdf</source>
        <translation>绘制差异：.svg、.png 或 .pdf</translation>
    </message>
    <message>
        <source>Follow a node through a folder&apos;s stages</source>
        <translation>跟踪节点在文件夹各阶段中的变化</translation>
    </message>
    <message>
        <source>Its name in any stage</source>
        <translation>节点在任一阶段中的名称</translation>
    </message>
    <message>
        <source>NODE is a condition, such as type:Cast; find where it first holds</source>
        <translation>将 NODE 视为条件（例如 type:Cast），查找它首次成立的阶段</translation>
    </message>
    <message>
        <source>Run passes, and print their steps and findings</source>
        <translation>运行 Pass，并显示其步骤和诊断</translation>
    </message>
    <message>
        <source>Save the resulting graph as ge_proto text, or as PyPTO JSON</source>
        <translation>将得到的图保存为 ge_proto 文本或 PyPTO JSON</translation>
    </message>
    <message>
        <source>Draw a graph</source>
        <translation>绘制图</translation>
    </message>
    <message>
        <source>The picture: .svg, .png, .pdf or .dot; or .html for the whole run</source>
        <translation>图片：.svg、.png、.pdf 或 .dot；用 .html 则导出完整运行过程</translation>
    </message>
    <message>
        <source>Draw this subgraph instead of the root graph</source>
        <translation>绘制此子图，而非根图</translation>
    </message>
    <message>
        <source>Draw only the surroundings of this node</source>
        <translation>只绘制此节点及其周边</translation>
    </message>
    <message>
        <source>How many edges away from that node to go (default: 2)</source>
        <translation>从该节点向外扩展的跳数（默认：2）</translation>
    </message>
    <message>
        <source>Draw the graph after this many steps (default: all)</source>
        <translation>绘制执行这么多步之后的图（默认：全部步骤）</translation>
    </message>
    <message>
        <source>Draw every step, as OUT-000.svg and so on</source>
        <translation>绘制每一步，依次命名为 OUT-000.svg 等</translation>
    </message>
    <message>
        <source>List the nodes that meet a condition</source>
        <translation>列出满足条件的节点</translation>
    </message>
    <message>
        <source>Such as softmax, /regex/, type:Conv*, size&gt;1MiB or key=value</source>
        <translation>例如 softmax、/正则表达式/、type:Conv*、size&gt;1MiB 或 key=value</translation>
    </message>
    <message>
        <source>--pass is required, unless the input is a workspace that has passes.</source>
        <translation>必须指定 --pass，除非输入是含有 Pass 的工作区。</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>The graph, folder of dumps or workspace to read</source>
        <translation>要读取的图、dump 文件夹或工作区</translation>
    </message>
    <message>
        <source>Draw groups as boxes; --fold=BY says which</source>
        <translation>将分组绘制为方框；用 --fold=BY 指定折叠方式</translation>
    </message>
    <message>
        <source>What the colours stand for</source>
        <translation>着色方式</translation>
    </message>
    <message>
        <source>Leave the constants out</source>
        <translation>隐藏常量</translation>
    </message>
    <message>
        <source>Leave the control edges out</source>
        <translation>隐藏控制边</translation>
    </message>
    <message>
        <source>Instead of top down</source>
        <translation>从左到右布局，而非从上到下</translation>
    </message>
    <message>
        <source>Estimate the peak of device memory</source>
        <translation>估算 Device 内存峰值</translation>
    </message>
    <message>
        <source>Compare the peak under each sort mode</source>
        <translation>比较各排序模式下的峰值</translation>
    </message>
    <message>
        <source>Chart the compiler&apos;s real addresses; NAME is the end of a space&apos;s name</source>
        <translation>绘制编译器分配的实际地址；NAME 是地址空间名称的结尾部分</translation>
    </message>
    <message>
        <source>Choose the swaps that lower the peak</source>
        <translation>规划能降低峰值的换出方案</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The most for feature maps, such as 4GiB</source>
        <translation>Feature Map 的内存上限，例如 4GiB</translation>
    </message>
    <message>
        <source>The budget is what weights and variables leave of this</source>
        <translation>以此值扣除权重和变量后的余量作为预算</translation>
    </message>
    <message>
        <source>For the transfer time, in GB/s (default: 25)</source>
        <translation>用于估算传输耗时，单位为 GB/s（默认：25）</translation>
    </message>
    <message>
        <source>The chart: .svg, .png or .pdf; or .csv for its data</source>
        <translation>图表：.svg、.png 或 .pdf；用 .csv 则导出其数据</translation>
    </message>
    <message>
        <source>The passes to run, in order</source>
        <translation>要运行的 Pass，按顺序给出</translation>
    </message>
    <message>
        <source>Set a compile option; the default is what the dump recorded</source>
        <translation>设置编译选项；默认使用 dump 文件记录的值</translation>
    </message>
    <message>
        <source>Read options from a file, one KEY=VALUE a line</source>
        <translation>从文件读取选项，每行一个 KEY=VALUE</translation>
    </message>
    <message>
        <source>In a folder: the graph or function to take</source>
        <translation>输入为文件夹时：要选取的图或函数</translation>
    </message>
    <message>
        <source>In a folder: the stage&apos;s name or number</source>
        <translation>输入为文件夹时：阶段的名称或编号</translation>
    </message>
    <message>
        <source>An attribute whose changes do not count; * is a wildcard</source>
        <translation>忽略此属性的变更；* 为通配符</translation>
    </message>
    <message>
        <source>Print JSON instead of a table</source>
        <translation>输出 JSON，而非表格</translation>
    </message>
    <message>
        <source>Log what is being done, with timings</source>
        <translation>输出执行过程及耗时的日志</translation>
    </message>
    <message>
        <source>A graph viewer and compiler-pass debugger for CANN.</source>
        <translation>面向 CANN 的计算图查看器和编译器 Pass 调试器。</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output.</source>
        <translation>无法将结果写入标准输出。</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>There is no display for the window. The subcommands need none: see passlens --help.</source>
        <translation>没有可用于显示窗口的显示器。子命令不需要显示器，见 passlens --help。</translation>
    </message>
    <message>
        <source>None of the passes given with --pass reads the option &quot;%1&quot;</source>
        <translation>--pass 指定的 Pass 都不读取选项“%1”</translation>
    </message>
    <message>
        <source>%1 is not written, because a pass failed</source>
        <translation>有 Pass 执行失败，因此未写入 %1</translation>
    </message>
    <message>
        <source>Exactly 1 option from [%1] is required but %2 were given</source>
        <translation>必须且只能指定 [%1] 中的一个，实际指定了 %2 个</translation>
    </message>
    <message>
        <source>%1: Value %2 not in range [%3 - %4]</source>
        <translation>%1：值 %2 不在 %3 至 %4 的范围内</translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation>张量 %1</translation>
    </message>
    <message>
        <source>The window closes as soon as the file is written.</source>
        <translation>文件写完后，窗口将立即关闭。</translation>
    </message>
    <message>
        <source>Next Pane&amp;l</source>
        <translation>下一个面板(&amp;L)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Panel</source>
        <translation>上一个面板(&amp;V)</translation>
    </message>
    <message>
        <source>GE would add up to %L1 edges for this launch, and PassLens can hold %L2 in all.</source>
        <translation>GE 最多会为本次下发新增 %L1 条边，而 PassLens 总共只能容纳 %L2 条。</translation>
    </message>
    <message>
        <source>moved here from another</source>
        <translation>从另一张图移入</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>%1 is not written, because another file still is. Try again when that is done.</source>
        <translation>另一个文件仍在写入，因此未写入 %1。请待其完成后重试。</translation>
    </message>
    <message>
        <source>Folded into %1.</source>
        <translation>被折叠进 %1。</translation>
    </message>
    <message>
        <source>%1 is gone, so nothing is compared with it.</source>
        <translation>%1 已不存在，因此不再与其比较。</translation>
    </message>
    <message>
        <source>The picture is compared with %1. The list still counts from one stage to the next.</source>
        <translation>图形正在与 %1 比较。列表中的数量仍是相邻阶段之间的变化。</translation>
    </message>
    <message>
        <source>Going back to %1 brings them back.</source>
        <translation>回到 %1 即可恢复。</translation>
    </message>
    <message>
        <source>%1 has been changed or deleted, and is still shown as it was.</source>
        <translation>%1 已被修改或删除，当前显示的仍是原来的内容。</translation>
    </message>
</context>
</TS>
