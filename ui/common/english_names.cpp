#include "ui/common/english_names.h"

#include <QCoreApplication>
#include <QHash>
#include <QPointer>
#include <QTranslator>

#include <mutex>

namespace tw {
namespace {

/// Is asked before the catalogues, and passes each question on to them.
class OriginalsRecorder : public QTranslator {
public:
    explicit OriginalsRecorder(const QList<QTranslator *> &catalogues)
        : QTranslator(QCoreApplication::instance()), m_catalogues(catalogues.begin(), catalogues.end())
    {
    }

    QString translate(const char *context, const char *source, const char *disambiguation, int n) const override
    {
        for (qsizetype index = m_catalogues.size(); index-- > 0;) {
            const QTranslator *each = m_catalogues[index];
            if (each == nullptr)
                continue;
            if (QString text = each->translate(context, source, disambiguation, n); !text.isNull()) {
                const std::scoped_lock lock(m_mutex);
                m_originals.insert(text, QString::fromUtf8(source));
                return text;
            }
        }
        return {};
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] QString originalOf(const QString &text) const
    {
        const std::scoped_lock lock(m_mutex);
        return m_originals.value(text, text);
    }

private:
    QList<QPointer<QTranslator>> m_catalogues;
    mutable std::mutex m_mutex;
    mutable QHash<QString, QString> m_originals;
};

QPointer<QTranslator> originalsRecorder;

} // namespace

void rememberEnglishNames()
{
    originalsRecorder =
        new OriginalsRecorder(QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    QCoreApplication::installTranslator(originalsRecorder);
}

QString englishOf(const QString &translated)
{
    return originalsRecorder ? static_cast<OriginalsRecorder &>(*originalsRecorder).originalOf(translated) : translated;
}

} // namespace tw
