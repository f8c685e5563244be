#include "core/formats/ge/om_container.h"

#include "core/support/error.h"
#include "core/support/tr.h"

#include <QtEndian>

namespace passlens {
namespace {

constexpr std::int64_t headerBytes = 256;
constexpr std::uint32_t secondVersion = 0x2000'0000;
constexpr std::uint32_t mostEntries = 1'000'000;

enum HeaderField { Version = 8, Encrypted = 80, ModelType = 82, ModelCount = 156, ModelLength = 184 };
enum ModelTypes { FlowModel = 3, Bundle = 5 };
enum PartitionType { Definition = 0, Weights = 1, FlowSubModel = 7 };

template <typename Number>
Number numberAt(const std::string& bytes, std::size_t offset)
{
    return qFromLittleEndian<Number>(&bytes[offset]);
}

class OmContainer {
public:
    OmContainer(const InputFile& file, OmPartition range, OmContents& contents)
        : m_file(file), m_at(range.offset), m_end(range.offset + range.size), m_contents(contents)
    {
    }

    void read()
    {
        const std::int64_t start = m_at;
        const std::string header = take(headerBytes, Tr::tr("the header"));
        if (header[Encrypted] != 0) {
            throw m_file.errorAt(start + Encrypted, Tr::tr("the model is encrypted, so it cannot be read."));
        }
        const bool isSecondVersion = numberAt<std::uint32_t>(header, Version) >= secondVersion;
        m_isWide =
            isSecondVersion && (numberAt<std::uint64_t>(header, ModelLength) != 0 || header[ModelType] == FlowModel);
        m_holdsWholeFiles = header[ModelType] == Bundle && start == 0;
        const std::uint32_t count = isSecondVersion ? std::max(1U, numberAt<std::uint32_t>(header, ModelCount)) : 1;
        checkCount(count, start + ModelCount);
        for (std::uint32_t index = 0; index < count; ++index) {
            readModel();
        }
    }

private:
    void readModel()
    {
        const QString what = Tr::tr("a partition table");
        const std::int64_t start = m_at;
        const std::size_t fieldBytes = m_isWide ? 8 : 4;
        const auto count = numberAt<std::uint32_t>(take(fieldBytes, what), 0);
        checkCount(count, start);
        const std::string table = take(3 * fieldBytes * count, what);

        OmModel model;
        // Like GE, this adds up the sizes and ignores the offsets.
        for (std::size_t entry = 0; entry < table.size(); entry += 3 * fieldBytes) {
            const std::size_t sizeAt = entry + 2 * fieldBytes;
            const OmPartition partition =
                pass(m_isWide ? numberAt<std::uint64_t>(table, sizeAt) : numberAt<std::uint32_t>(table, sizeAt),
                     Tr::tr("a partition"));
            const auto type = numberAt<std::uint32_t>(table, entry);
            if (m_holdsWholeFiles && m_file.read(partition.offset, omMagic.size()) == omMagic) {
                OmContainer(m_file, partition, m_contents).read();
            } else if (type == Definition || type == Weights) {
                (type == Definition ? model.definition : model.weights) = partition;
            } else if (type == FlowSubModel) {
                ++m_contents.flowSubModels;
            }
        }
        if (model.definition.size > 0) {
            m_contents.models.push_back(model);
        }
    }

    OmPartition pass(std::uint64_t size, const QString& what)
    {
        if (std::cmp_greater(size, m_end - m_at)) {
            throw m_file.errorAt(m_at,
                                 Tr::tr("%1 needs %2 bytes, and only %3 are left. The file may have been cut off.")
                                     .arg(what)
                                     .arg(size)
                                     .arg(m_end - m_at));
        }
        const OmPartition partition{m_at, static_cast<std::int64_t>(size)};
        m_at += partition.size;
        return partition;
    }

    std::string take(std::uint64_t size, const QString& what)
    {
        const OmPartition range = pass(size, what);
        return m_file.read(range.offset, range.size);
    }

    void checkCount(std::uint32_t count, std::int64_t offset) const
    {
        if (count > mostEntries) {
            throw m_file.errorAt(offset,
                                 Tr::tr("a count of %1 is beyond any real model. The file is damaged.").arg(count));
        }
    }

    const InputFile& m_file;
    std::int64_t m_at;
    std::int64_t m_end;
    OmContents& m_contents;
    bool m_isWide = false;
    bool m_holdsWholeFiles = false;
};

} // namespace

OmContents readOmContainer(const InputFile& file)
{
    OmContents contents;
    OmContainer(file, {0, file.size()}, contents).read();
    return contents;
}

} // namespace passlens
