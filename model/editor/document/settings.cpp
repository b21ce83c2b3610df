#include "model/editor/document/settings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>

namespace befall {

Settings::Settings(QQmlEngine& engine) : engine_(engine), isLight_(QSettings().value("theme") == "light") {
    loadLanguage();
}

int Settings::recall(const QString& key, int fallback) {
    const int value = QSettings().value("layout/" + key).toInt();
    return value > 0 ? value : fallback;
}

void Settings::remember(const QString& key, int value) { QSettings().setValue("layout/" + key, value); }

void Settings::setLight(bool light) {
    isLight_ = light;
    QSettings().setValue("theme", light ? "light" : "dark");
    Q_EMIT themeChanged();
}

QString Settings::language() { return QSettings().value("language").toString(); }

void Settings::loadLanguage() {
    const QLocale locale = language().isEmpty() ? QLocale::system() : QLocale(language());
    QLocale::setDefault(locale);
    QCoreApplication::removeTranslator(&own_);
    QCoreApplication::removeTranslator(&qts_);
    // English has a file too, for its plurals.
    if (own_.load(locale, "befall", "_", ":/befall/translations") || own_.load(":/befall/translations/befall_en"))
        QCoreApplication::installTranslator(&own_);
    if (qts_.load(QLocale(own_.language()), "qt", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qts_);
}

void Settings::setLanguage(const QString& tag) {
    QSettings().setValue("language", tag);
    loadLanguage();
    engine_.retranslate();
    Q_EMIT singletonOf<Document>(engine_).changed();
    Q_EMIT languageChanged();
}

QString Settings::author() {
    return QSettings().value("author", qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"))).toString();
}

void Settings::setAuthor(const QString& name) {
    QSettings().setValue("author", name);
    Q_EMIT authorChanged();
}

QString Settings::about() {
    return tr("Befall %1, under the MIT licence. It uses Qt %2, under the LGPL 3.").arg(BEFALL_VERSION, qVersion());
}

} // namespace befall
