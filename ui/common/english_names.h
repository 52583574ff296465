#pragma once

#include <QString>

namespace tw {

/// From now on, notes the English original of each text that is translated. Call it after installing the catalogues.
void rememberEnglishNames();

/// The original of a translated text, or the text itself.
QString englishOf(const QString &translated);

} // namespace tw
