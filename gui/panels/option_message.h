#pragma once

#include <QWidget>

namespace passlens {

class Session;

/// Stands under an option's field. While the run fails because of that option, it gives the cause and offers the
/// corrected value.
class OptionMessage : public QWidget {
    Q_OBJECT

public:
    OptionMessage(Session& session, const std::string& key);
};

} // namespace passlens
