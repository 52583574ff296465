#pragma once

#include "core/base/diagnostic.h"

#include <string>

namespace tw {

/// Spells the cells of one CSV file.
class CsvCells {
public:
    /// Unless `verbatim`, text that a spreadsheet would run as a formula gets a leading `'`.
    explicit CsvCells(bool verbatim = false) : m_verbatim(verbatim) {}

    /// Quoted where it has to be.
    std::string spell(const QString &text);
    /// A note about `file` if any text was changed.
    [[nodiscard]] Diagnostics notes(const QString &file) const;

private:
    bool m_verbatim;
    QString m_firstChanged;
};

} // namespace tw
