#include "core/graph/describe.h"
#include "core/graph/tensor_elements.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

#include <QtEndian>
#include <ge_ir.pb.h>
#include <google/protobuf/text_format.h>

using namespace passlens;
using namespace passlens::test;

namespace {

QByteArray binary(const QByteArray& text)
{
    ge::ModelDef model;
    if (!google::protobuf::TextFormat::ParseFromString(text.toStdString(), &model)) {
        throw std::runtime_error("the fixture is not a ModelDef");
    }
    return QByteArray::fromStdString(model.SerializeAsString());
}

using Partitions = std::vector<std::pair<int, QByteArray>>;

QByteArray container(int version, bool isWide, const std::vector<Partitions>& models, char type = 1)
{
    QByteArray file = QByteArray("IMOD").leftJustified(256, '\0');
    qToLittleEndian<quint32>(version << 28, &file.data()[8]);
    qToLittleEndian<quint32>(version == 1 ? 0x31313131 : models.size(), &file.data()[156]);
    qToLittleEndian<quint64>(isWide ? 1 : 0, &file.data()[184]);
    file[82] = type;
    const auto add = [&](quint64 number) { file.append(reinterpret_cast<const char*>(&number), isWide ? 8 : 4); };
    for (const Partitions& partitions : models) {
        add(partitions.size());
        for (const auto& [kind, bytes] : partitions) {
            add(kind);
            add(0);
            add(bytes.size());
        }
        for (const auto& [kind, bytes] : partitions) {
            file += bytes;
        }
    }
    return file;
}

constexpr const char* constant = R"(op { name: "w" type: "Const"
    attr { key: "value" value { t { desc { dtype: DT_UINT8 data_offset: 2 weight_size: 3 } } } } })";

Partitions smallModel()
{
    return {{1, "..\x07\x08\x09"},
            {0, binary(QByteArray("graph { ") + constant + R"( op { name: "out" input: "w:0" } })")}};
}

} // namespace

class GeBinaryTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachHeaderAndTable_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("v1") << container(1, false, {smallModel()});
        QTest::newRow("v1 phone") << container(1, false, {smallModel()}, 3);
        QTest::newRow("v2 narrow") << container(2, false, {smallModel()});
        QTest::newRow("v2 wide") << container(2, true, {smallModel()});
        QTest::newRow("bundle") << container(2, true, {{{24, container(2, true, {smallModel()})}}}, 5);
    }

    void readsEachHeaderAndTable()
    {
        QFETCH(const QByteArray, bytes);
        const auto document = m_scratch.open(bytes);
        QCOMPARE(document->format, "om");
        QCOMPARE(edgesOf(document->model), QStringList{"w:0->out:0"});
        QCOMPARE(describeElements(*document->model.op(0).attributes.get<Tensor>("value")), "7, 8, 9");
    }

    void takesASubgraphFromItsOwnModel()
    {
        const QByteArray subgraph = QByteArray("graph { name: \"part\" ") + constant + " }";
        const Model model = m_scratch
                                .open(container(2, true,
                                                {{{0, binary("graph { name: \"main\" } " + subgraph)}},
                                                 {{0, binary(subgraph)}, {1, "..abc"}}}))
                                ->model;
        QCOMPARE(model.graphCount(), 2);
        QCOMPARE(describeElements(*model.op(0).attributes.get<Tensor>("value")), "97, 98, 99");
    }

    void expandsCompressedAttributes()
    {
        const QByteArray text = R"(name: "m" graph { op { name: "a" attr { key: "\000\002" value { i: 1 } }
                                                       output_desc { attr { key: "\000\001" value { i: 1 } } } } }
            attr { key: "attr_name_enum" value { list { s: "count" s: "engine" } } }
            attr { key: "attr_value_enum" value { list { s: "CPU" s: "AIcore" } } }
            attr { key: "attrs_use_string_value" value { list { b: false b: true } } })";
        const Model model = m_scratch.open(binary(text))->model;
        QCOMPARE(model.op(0).attributes.text("engine"), "AIcore");
        QCOMPARE(*model.op(0).output(0).desc->attributes.get<std::int64_t>("count"), 1);
        QVERIFY(m_scratch.errorFor(binary(QByteArray(text).replace("\\002", "\\011"))).contains("entry 8"));
    }

    void readsAnAirFileLikeItsText()
    {
        const QByteArray text = contentsOf(dataPath("every_field.txt"));
        const auto document = m_scratch.open(binary(text));
        QCOMPARE(document->format, "air");
        QVERIFY(document->model == m_scratch.open(text)->model);
    }

    void reportsUnknownFields()
    {
        QVERIFY(m_scratch.open(binary("name: \"m\" graph {}") + "\xf8\x01\x05")
                    ->findings.at(0)
                    .text.contains("ModelDef.31"));
    }

    void namesThePlaceOfEveryCut()
    {
        const QByteArray file = container(2, true, {smallModel()});
        for (qsizetype length = 4; length < file.size(); ++length) {
            QVERIFY(m_scratch.errorFor(file.left(length)).contains(QRegularExpression("^input: byte \\d+: .*cut off")));
        }
        QVERIFY(
            m_scratch.errorFor(binary("name: \"m\" graph { name: \"abc\" }").chopped(1)).startsWith("input: byte 4: "));
    }

    void declinesLookAlikesByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("encrypted") << container(2, true, {smallModel()}).replace(80, 1, "\x01");
        QTest::newRow("OM2") << QByteArray("PK\x03\x04");
        QTest::newRow("PICO") << QByteArray("PICO\x01");
        QTest::newRow("ge_readable") << QByteArray("graph(\"main\"):\n  %x : [#users=1] = Node[type=Data]\n");
        QTest::newRow("TorchAir") << QByteArray("node {\n  name: \"a\"\n  op: \"Data\"\n}\n");
    }

    void declinesLookAlikesByName()
    {
        QFETCH(const QByteArray, bytes);
        QVERIFY(m_scratch.errorFor(bytes).section(u'.', 0, 0).contains(QTest::currentDataTag()));
    }

private:
    Scratch m_scratch;
};

PASSLENS_TEST(GeBinaryTest)
#include "ge_binary_test.moc"
