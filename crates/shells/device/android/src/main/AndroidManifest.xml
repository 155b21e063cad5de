<?xml version="1.0" encoding="utf-8"?>
<!-- Gradle merges this into the app's manifest, which Tauri generates. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" xmlns:tools="http://schemas.android.com/tools">
    <uses-permission android:name="android.permission.ACCESS_MEDIA_LOCATION" />
    <uses-permission android:name="android.permission.ACCESS_LOCAL_NETWORK" />

    <!-- The first keeps our data out of the cloud up to Android 11, and the second from Android 12. -->
    <application android:allowBackup="false" android:dataExtractionRules="@xml/jogak_backup_rules">
        <provider
            android:name="app.jogak.device.OutgoingFiles"
            android:authorities="${applicationId}.outgoing"
            android:exported="false"
            android:grantUriPermissions="true">
            <meta-data android:name="android.support.FILE_PROVIDER_PATHS" android:resource="@xml/outgoing_files" />
        </provider>
        <provider
            android:name="androidx.startup.InitializationProvider"
            android:authorities="${applicationId}.androidx-startup"
            android:exported="false"
            tools:node="merge">
            <meta-data android:name="app.jogak.device.IntentLog" android:value="androidx.startup" />
        </provider>
    </application>
</manifest>
