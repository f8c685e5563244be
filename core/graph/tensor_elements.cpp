#include "core/graph/tensor_elements.h"

#include "core/graph/describe.h"
#include "core/support/error.h"

#include <QFloat16>
#include <QStringList>
#include <QtEndian>

#include <bit>
#include <map>

namespace passlens {
namespace {

constexpr std::size_t mostElements = 16;

struct Reading {
    std::size_t bytes;
    QString (*text)(const char*);
};

template <typename Integer>
Reading integer()
{
    return {sizeof(Integer), [](const char* bytes) { return QString::number(qFromLittleEndian<Integer>(bytes)); }};
}

const Reading* readingOf(const std::string& dataType)
{
    static const std::map<std::string, Reading> readings{
        {"DT_FLOAT", {4, [](const char* bytes) { return QString::number(qFromLittleEndian<float>(bytes)); }}},
        {"DT_DOUBLE", {8, [](const char* bytes) { return QString::number(qFromLittleEndian<double>(bytes)); }}},
        {"DT_FLOAT16",
         {2, [](const char* bytes) { return QString::number(qFromLittleEndian<qfloat16>(bytes), 'g', 4); }}},
        {"DT_BF16",
         {2,
          [](const char* bytes) {
              return QString::number(std::bit_cast<float>(quint32{qFromLittleEndian<quint16>(bytes)} << 16), 'g', 3);
          }}},
        {"DT_BOOL", integer<quint8>()},
        {"DT_INT8", integer<qint8>()},
        {"DT_UINT8", integer<quint8>()},
        {"DT_INT16", integer<qint16>()},
        {"DT_UINT16", integer<quint16>()},
        {"DT_INT32", integer<qint32>()},
        {"DT_UINT32", integer<quint32>()},
        {"DT_INT64", integer<qint64>()},
        {"DT_UINT64", integer<quint64>()},
    };
    const auto found = readings.find(dataType);
    return found == readings.end() ? nullptr : &found->second;
}

} // namespace

QString describeElements(const Tensor& tensor)
{
    const Reading* reading = tensor.desc ? readingOf(tensor.desc->dataType) : nullptr;
    const Blob data = tensor.data.value_or(Blob());
    try {
        const std::string bytes = reading ? data.read((mostElements + 1) * reading->bytes) : std::string();
        QStringList elements;
        for (std::size_t index = 0; reading && (index + 1) * reading->bytes <= bytes.size(); ++index) {
            elements += index < mostElements ? reading->text(&bytes[index * reading->bytes]) : QStringLiteral("…");
        }
        return elements.isEmpty() ? describeValue({data}) : elements.join(u", ");
    } catch (const Error& unreadable) {
        return unreadable.message();
    }
}

} // namespace passlens
