#pragma once

#include "core/passes/registry.h"

#include <QWidget>

namespace passlens {

class Session;

/// A field for each option. One that the user leaves alone shows what the dump recorded.
class OptionForm : public QWidget {
    Q_OBJECT

public:
    OptionForm(Session& session, const std::vector<OptionInfo>& options);

private:
    QWidget* makeChoiceField(const OptionInfo& option);
    /// Nothing goes back to the dump's value.
    void setOption(const OptionInfo& option, const std::optional<std::string>& value);

    Session& m_session;
};

} // namespace passlens
