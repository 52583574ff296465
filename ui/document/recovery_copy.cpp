#include "ui/document/recovery_copy.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

constexpr int recoveryVersion = 1;

} // namespace

QByteArray encodeRecoveryCopy(const RecoveryCopy &copy)
{
    QJsonArray parts;
    for (const RecoveryPart &part : copy) {
        parts << QJsonObject{{"kind", part.kind},         {"path", part.path},
                             {"title", part.title},       {"digest", QString::fromLatin1(part.diskDigest)},
                             {"modified", part.modified}, {"state", QJsonObject::fromVariantMap(part.state)},
                             {"size", part.bytes.size()}};
    }
    QByteArray bytes =
        QJsonDocument({{"version", recoveryVersion}, {"parts", parts}}).toJson(QJsonDocument::Compact) + '\n';
    for (const RecoveryPart &part : copy)
        bytes += part.bytes;
    return bytes;
}

Result<RecoveryCopy> decodeRecoveryCopy(const QByteArray &bytes, const QString &file)
{
    qsizetype at = bytes.indexOf('\n') + 1;
    const QJsonDocument header = QJsonDocument::fromJson(bytes.first(at));
    if (header["version"].toInt() > recoveryVersion)
        return fail(file, Tr::tr("the recovery copy was written by a newer version of Tilewright"));
    const auto damaged = fail(file, Tr::tr("the recovery copy is damaged"));
    RecoveryCopy copy;
    for (const QJsonValue part : header["parts"].toArray()) {
        const qint64 size = part["size"].toInteger(-1);
        if (size < 0 || size > bytes.size() - at)
            return damaged;
        copy.push_back({part["kind"].toString(), part["path"].toString(), part["title"].toString(),
                        part["digest"].toString().toLatin1(), part["modified"].toBool(true),
                        part["state"].toObject().toVariantMap(), bytes.sliced(at, size)});
        at += size;
    }
    if (copy.empty() || at != bytes.size())
        return damaged;
    return copy;
}

} // namespace tw
