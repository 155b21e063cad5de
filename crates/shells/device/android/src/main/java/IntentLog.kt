package app.jogak.device

import android.app.Activity
import android.app.Application
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.startup.Initializer

/**
 * Notes each intent for `jogak-documents`, because Tauri gives its URIs in no order and does not tell a
 * replay. It starts with the process, since a plugin loads only after the first intents have come. Its
 * callbacks run before Tauri's, so an intent is here by the time that Tauri reports it.
 */
class IntentLog : Initializer<Unit>, Application.ActivityLifecycleCallbacks {
    override fun create(context: Context) {
        (context.applicationContext as Application).registerActivityLifecycleCallbacks(this)
    }

    override fun dependencies(): List<Class<out Initializer<*>>> = emptyList()

    override fun onActivityCreated(activity: Activity, savedState: Bundle?) {
        note(activity.intent, savedState != null)
        (activity as? ComponentActivity)?.addOnNewIntentListener { intent -> note(intent, false) }
    }

    override fun onActivityStarted(activity: Activity) {}
    override fun onActivityResumed(activity: Activity) {}
    override fun onActivityPaused(activity: Activity) {}
    override fun onActivityStopped(activity: Activity) {}
    override fun onActivitySaveInstanceState(activity: Activity, state: Bundle) {}
    override fun onActivityDestroyed(activity: Activity) {}

    private fun note(intent: Intent, recreated: Boolean) {
        // Another app made the extras, and unpacking them may throw.
        val uris = runCatching { uris(intent) }.getOrDefault(emptyList()).map { it.toString() }
        val fromHistory = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
        intents.add(mapOf("uris" to uris, "recreated" to recreated, "fromHistory" to fromHistory))
    }

    @Suppress("DEPRECATION")
    private fun uris(intent: Intent): List<Uri> {
        val named: List<Uri> = when (intent.action) {
            Intent.ACTION_VIEW -> listOfNotNull(intent.data)
            Intent.ACTION_SEND -> listOfNotNull(intent.getParcelableExtra<Uri>(Intent.EXTRA_STREAM))
            Intent.ACTION_SEND_MULTIPLE -> intent.getParcelableArrayListExtra<Uri>(Intent.EXTRA_STREAM).orEmpty()
            else -> return emptyList()
        }
        return if (named.isEmpty()) intent.clippedUris() else named
    }

    companion object {
        /** Only the main thread touches it. */
        private val intents = mutableListOf<Map<String, Any>>()

        fun take(): List<Map<String, Any>> = intents.toList().also { intents.clear() }
    }
}

internal fun Intent.clippedUris(): List<Uri> =
    clipData?.let { clip -> (0 until clip.itemCount).mapNotNull { clip.getItemAt(it).uri } }.orEmpty()
