#pragma once

#include "tests/support/ui/driver.h"

namespace tw::test {

/// For tests that hold for every kind of document: a row for each, with `file` and the `tab` to open for it,
/// both within a copy of the examples. They differ for a legend.
void addSampleRows();

/// Copies the examples into the scratch folder and opens one.
bool openSample(Driver &user, const QString &tab);

/// Changes `file` (the active document, or its legend) by mouse and keys. Each call gives other content.
void editSample(Driver &user, const QString &file);

/// What saving the document would write.
QByteArray contentOf(const Document &document);

} // namespace tw::test
