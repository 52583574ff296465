#pragma once

#include "core/base/diagnostic.h"

#include <QObject>

#include <functional>
#include <vector>

namespace tw {

/// A button on a notice or a problem.
struct Offer {
    QString label;
    std::function<void()> take;
};

/// A line in the bar above the canvas. Taking an offer closes it.
struct Notice {
    enum class Tone { Information, Warning, Error };

    QString id; ///< A notice replaces an earlier one with its id.
    Tone tone = Tone::Information;
    QString text;
    std::vector<Offer> offers;

    static Notice of(const QString &id, const Diagnostic &diagnostic);
};

class NoticeList : public QObject {
    Q_OBJECT

public:
    void show(Notice notice);
    void close(const QString &id);
    [[nodiscard]] const std::vector<Notice> &all() const { return m_notices; }

signals:
    void changed();

private:
    std::vector<Notice> m_notices;
};

/// The file's name, the line and the message, for the window; the CLI's form has the whole path.
QString describe(const Diagnostic &diagnostic);

} // namespace tw
