#pragma once

#include <QString>

namespace tw {

/// Loads the texts of a language such as "de" or "zh_CN", or of the system's for "system". English fills any gap.
/// The environment variable TILEWRIGHT_LANGUAGE overrides `language`.
void installTranslations(const QString &language);

} // namespace tw
