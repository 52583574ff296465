#pragma once

#include "core/base/diagnostic.h"

#include <QRgb>
#include <QSet>
#include <QStringList>

#include <string>

namespace tw {

/// What all parts of one LDtk project share while it is made: its numbers, and what it cannot hold.
class LdtkLedger {
public:
    /// `file` is for messages.
    explicit LdtkLedger(QString file) : m_file(std::move(file)) {}

    /// The first of `count` uids in a row.
    qint64 takeUid(qint64 count = 1) { return (m_nextUid += count) - count; }
    [[nodiscard]] qint64 nextUid() const { return m_nextUid; }

    /// Those of one `cause` become one warning that lists the first few `examples`.
    void lose(const QString &cause, const QString &example = {});
    [[nodiscard]] Diagnostics warnings() const;

private:
    QString m_file;
    qint64 m_nextUid = 0;
    std::vector<std::pair<QString, QStringList>> m_losses;
};

/// Hands out LDtk identifiers: letters, digits and single underscores, not starting with a digit, each only once.
class LdtkNames {
public:
    enum class Use {
        Label, ///< It matters only if letters are lost.
        Key    ///< Games look it up, so any change matters.
    };

    std::string take(const QString &wanted, const QString &fallback, LdtkLedger &ledger, Use use = Use::Label);

private:
    QSet<QString> m_taken;
};

std::string ldtkColor(QRgb color);
/// Made from a name, so that a new export of the same level keeps it.
std::string ldtkIid(const QString &name);

} // namespace tw
