#pragma once

#include "core/base/diagnostic.h"

namespace tw {

/// `(x, y)`, for messages.
QString placeText(QPoint place);

/// Adds warnings of one kind: the first 20, then one that counts the rest.
class WarningGroup {
public:
    WarningGroup(Diagnostics &to, QString file) : m_to(to), m_file(std::move(file)) {}
    ~WarningGroup();
    Q_DISABLE_COPY_MOVE(WarningGroup)

    void add(QPoint place, const QString &cause, const QString &remedy = {});

private:
    Diagnostics &m_to;
    QString m_file;
    int m_count = 0;
};

} // namespace tw
