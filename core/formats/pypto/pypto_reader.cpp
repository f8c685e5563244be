#include "core/formats/pypto/pypto_reader.h"

#include "core/formats/plain_text_file.h"
#include "core/formats/pypto/pypto_function.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "core/support/unique_names.h"

#include <QDir>

#include <deque>

namespace passlens {
namespace {

PyPtoJson parseJson(const InputFile& input, const JobControl& control)
{
    const PlainTextFile file(input, PlainTextFile::Syntax::Json);
    control.checkpoint();
    PyPtoJson json;
    const auto causeOf = [](const std::string_view message) {
        return printable(message.substr(message.find(": ") + 2, 200));
    };
    try {
        json = PyPtoJson::parse(file.text());
    } catch (const PyPtoJson::parse_error& fault) {
        throw file.errorAt(fault.byte - 1, fault.byte > file.text().size()
                                               ? Tr::tr("the JSON ends early. The file may have been cut off.")
                                               : causeOf(fault.what()));
    } catch (const PyPtoJson::exception& fault) {
        throw Error(input.path() + ": " + printable(fault.what()));
    }
    const PyPtoJson* functions = member(json, {"functions"});
    if (!functions || !functions->is_array() ||
        std::ranges::none_of(*functions, [](const PyPtoJson& one) { return one.contains("operations"); })) {
        throw file.errorAt(0, Tr::tr("this JSON is not a PyPTO graph: it has no \"functions\" with \"operations\"."));
    }
    return json;
}

class PyPtoMapper {
public:
    PyPtoMapper(Document& document, const JobControl& control) : m_document(document), m_control(control) {}

    void map(const InputFile& input)
    {
        const PyPtoJson& file = addFile(input);
        const std::size_t ownCount = m_functions.size();
        const PyPtoFunction* entry = findEntry(file);
        addLeavesBeside(input.path());
        m_document.borrowedGraphs = static_cast<int>(m_functions.size() - ownCount);

        PyPtoValues values;
        m_document.model.isPyPto = true;
        m_document.model.header.attributes = values.attributesOf(file, {"functions"});
        const auto add = [&](const PyPtoFunction& function) {
            m_control.checkpoint();
            addPyPtoFunction(
                function,
                [this](const PyPtoJson& operation) {
                    const PyPtoFunction* callee = calleeOf(operation);
                    return callee ? callee->name : std::string();
                },
                values, m_document);
        };
        add(*entry);
        for (const PyPtoFunction& function : m_functions) {
            if (&function != entry) {
                add(function);
            }
        }
    }

private:
    const PyPtoJson& addFile(const InputFile& input)
    {
        const PyPtoJson& file = m_files.emplace_back(parseJson(input, m_control));
        int index = 0;
        for (const PyPtoJson& json : file["functions"]) {
            const std::string magic = textOf(member(json, {"funcmagic", "magic"}));
            const std::string name = textOf(member(json, {"func_magicname", "magicname", "rawname"}));
            m_functions.push_back({json, m_names.take(name.empty() ? "function_" + magic : name),
                                   QStringLiteral("%1: functions[%2]").arg(input.path(), QString::number(index)),
                                   index});
            ++index;
            m_byHash.emplace(textOf(member(json, {"hash"})), &m_functions.back());
            m_byMagic.emplace(magic, &m_functions.back());
        }
        m_byHash.erase("");
        m_byMagic.erase("");
        return file;
    }

    void addLeavesBeside(const QString& path)
    {
        const QFileInfo root(path);
        const QString suffix = QStringLiteral("_ROOT.json");
        const QString prefix =
            root.fileName().chopped(std::min(suffix.size(), root.fileName().size())) + "_LEAF_program_id_";
        for (const QString& name : path.endsWith(suffix)
                                       ? root.dir().entryList({"*_LEAF_program_id_*.json"}, QDir::Files, QDir::Name)
                                       : QStringList()) {
            try {
                if (name.startsWith(prefix)) {
                    addFile(InputFile(root.dir().filePath(name)));
                }
            } catch (const Error& error) {
                m_document.findings.push_back(
                    {"leaf", Finding::Severity::Warning, Tr::tr("A leaf is left out. %1").arg(error.message())});
            }
        }
    }

    const PyPtoFunction* calleeOf(const PyPtoJson& operation) const
    {
        if (const auto found = m_byHash.find(textOf(member(operation, {"calleehash"}))); found != m_byHash.end()) {
            return found->second;
        }
        const auto found = m_byMagic.find(textOf(member(operation, {"program_funcmagic"})));
        return found == m_byMagic.end() ? nullptr : found->second;
    }

    const PyPtoFunction* findEntry(const PyPtoJson& file) const
    {
        if (const auto stated = m_byHash.find(textOf(member(file, {"entryhash"}))); stated != m_byHash.end()) {
            return stated->second;
        }
        const auto program = std::ranges::find(m_functions, "PROGRAM_ENTRY", &PyPtoFunction::name);
        const PyPtoJson* calls = program == m_functions.end() ? nullptr : member(program->json, {"operations"});
        const PyPtoFunction* callee =
            calls && calls->is_array() && !calls->empty() ? calleeOf(calls->front()) : nullptr;
        return callee ? callee : &m_functions.back();
    }

    Document& m_document;
    const JobControl& m_control;
    std::deque<PyPtoJson> m_files;
    std::deque<PyPtoFunction> m_functions;
    UniqueNames m_names;
    std::unordered_map<std::string, const PyPtoFunction*> m_byHash;
    std::unordered_map<std::string, const PyPtoFunction*> m_byMagic;
};

bool recognises(std::string_view head)
{
    head = withoutByteOrderMark(head);
    return head.substr(std::min(head.find_first_not_of(" \t\r\n"), head.size())).starts_with('{');
}

void read(const InputFilePtr& input, Document& document, const JobControl& control)
{
    document.format = "pypto";
    PyPtoMapper(document, control).map(*input);
}

} // namespace

const Reader pyptoReader{recognises, read};

} // namespace passlens
