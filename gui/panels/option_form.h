#pragma once

#include "core/passes/registry.h"

#include <QWidget>

namespace passlens {

class Session;

/// A field for each option. One that the user leaves alone shows what the dump recorded. The session must be open.
class OptionForm : public QWidget {
    Q_OBJECT

public:
    OptionForm(Session& session, const std::vector<OptionInfo>& options);

private:
    QWidget* makeChoiceField(const OptionInfo& option);
    QWidget* makeNumberField(const OptionInfo& option);
    QWidget* makeTextField(const OptionInfo& option);
    /// Calls `refresh` now, and whenever the pipeline changes.
    void keepUpToDate(const std::function<void()>& refresh);
    /// Without a value, the option goes back to the dump's value.
    void setOption(const OptionInfo& option, const std::optional<std::string>& value);

    Session& m_session;
};

} // namespace passlens
