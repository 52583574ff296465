#pragma once

#include "core/legend/legend.h"

#include <functional>

namespace tw {

/// Sets a legend's fields as its file gives them, in JSON or in PHP, and gathers what there is to say about their
/// names.
class LegendFields {
public:
    LegendFields(Legend &legend, Diagnostics &warnings) : m_legend(legend), m_warnings(warnings) {}

    /// A field's name in lower case if Tilewright knows it and `isTaken` does not find that spelling too; else as it
    /// is.
    [[nodiscard]] std::string standardName(const std::string &name,
                                           const std::function<bool(const std::string &)> &isTaken) const;

    /// Each sets one field, or keeps it as an unknown one, and returns why the value is refused, or an empty string.
    /// The version comes first.
    QString readVersion(const Json &value);
    QString readSetting(const std::string &name, const Json &value, int line);
    QString readEntryField(LegendEntry &entry, const std::string &name, const Json &value, int line);

    /// Why a text is no key of this legend.
    [[nodiscard]] Diagnostic badKey(const QString &text, int line) const;
    /// Adds the note about fields that only a version 2 legend reads.
    void finish();

private:
    void keepUnknown(Json &unknown, const std::string &name, const Json &value, int line, const QStringList &newKeys);

    Legend &m_legend;
    Diagnostics &m_warnings;
    QStringList m_unreadKeys;
    int m_firstUnreadLine = 0;
};

/// The keys that came with version 2.
const QStringList &newSettingKeys();
const QStringList &newEntryKeys();

QString repeatedKeyCause(const ColorKey &key);

} // namespace tw
