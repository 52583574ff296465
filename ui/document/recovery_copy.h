#pragma once

#include "core/base/result.h"

#include <QVariantMap>

#include <vector>

namespace tw {

/// One document inside a recovery copy.
struct RecoveryPart {
    QString kind;
    QString path; ///< Empty if it was untitled.
    QString title;
    QByteArray diskDigest; ///< Of its file back then, to notice a change since.
    bool modified = true;
    QVariantMap state;
    QByteArray bytes;

    bool operator==(const RecoveryPart &) const = default;
};

/// In a companion's state: it and the tab's document hold halves of one edit.
inline constexpr const char *sharesEditKey = "sharesEdit";

/// A tab's unsaved work: its document first, then the companions that are not on disk as they are.
using RecoveryCopy = std::vector<RecoveryPart>;

/// One line of JSON that lists the parts and their sizes, then the parts' bytes.
QByteArray encodeRecoveryCopy(const RecoveryCopy &copy);
Result<RecoveryCopy> decodeRecoveryCopy(const QByteArray &bytes, const QString &file);

} // namespace tw
