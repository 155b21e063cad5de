package app.jogak.device

import android.app.Activity
import android.content.Intent
import android.content.res.Configuration
import android.net.Uri
import android.os.Build
import android.system.ErrnoException
import android.webkit.WebView
import androidx.activity.result.ActivityResult
import androidx.appcompat.app.AppCompatActivity
import app.tauri.PermissionState
import app.tauri.annotation.ActivityCallback
import app.tauri.annotation.Command
import app.tauri.annotation.Permission
import app.tauri.annotation.PermissionCallback
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import java.io.File
import kotlin.concurrent.thread

private const val PHOTO_LOCATIONS = "android.permission.ACCESS_MEDIA_LOCATION"
private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"

/** The API level that brought each permission. Before it there is nothing to ask, and asking is refused. */
private val SINCE = mapOf(PHOTO_LOCATIONS to 29, LOCAL_NETWORK to 37)

/** Commands come from Rust, and run on the main thread. Tauri finds callbacks by their names. */
@TauriPlugin(
    permissions = [
        Permission(strings = [PHOTO_LOCATIONS], alias = PHOTO_LOCATIONS),
        Permission(strings = [LOCAL_NETWORK], alias = LOCAL_NETWORK),
    ],
)
class DevicePlugin(activity: Activity) : Plugin(activity) {
    private val documents = Documents(activity.applicationContext.contentResolver)
    private var frame: Frame? = null
    private var keepsAwake = false

    // Not sooner: the back callback that is added last wins, and Tauri adds its own as it starts.
    override fun load(webView: WebView) = adopt(webView.context as AppCompatActivity)

    // A change of font size or density makes a new activity, and Tauri does not load a plugin twice.
    override fun onResume(activity: AppCompatActivity) {
        if (frame != null) adopt(activity)
    }

    override fun onConfigurationChanged(newConfig: Configuration) {
        frame?.paint()
    }

    /** The document picker, since the photo picker always takes the GPS out. */
    @Command
    fun choosePhotos(invoke: Invoke) {
        val intent = Intent(Intent.ACTION_OPEN_DOCUMENT)
            .addCategory(Intent.CATEGORY_OPENABLE)
            .setType("image/*")
            .putExtra(Intent.EXTRA_ALLOW_MULTIPLE, true)
        startActivityForResult(invoke, intent, "photosChosen")
    }

    @ActivityCallback
    fun photosChosen(invoke: Invoke, result: ActivityResult) {
        val chosen = result.data?.takeIf { result.resultCode == Activity.RESULT_OK }
        val several = chosen?.clippedUris()?.takeIf { it.isNotEmpty() }
        invoke.resolveObject((several ?: listOfNotNull(chosen?.data)).map(Uri::toString))
    }

    @Command
    fun chooseTarget(invoke: Invoke) {
        val name = invoke.getArgs().getString("name")
        val intent = Intent(Intent.ACTION_CREATE_DOCUMENT)
            .addCategory(Intent.CATEGORY_OPENABLE)
            .setType(mimeType(name))
            .putExtra(Intent.EXTRA_TITLE, name)
        startActivityForResult(invoke, intent, "targetChosen")
    }

    @ActivityCallback
    fun targetChosen(invoke: Invoke, result: ActivityResult) {
        val uri = result.data?.takeIf { result.resultCode == Activity.RESULT_OK }?.data
        if (uri == null) invoke.resolve() else invoke.resolveObject(uri.toString())
    }

    @Command
    fun showShareSheet(invoke: Invoke) {
        val activity = checkNotNull(frame).activity
        activity.startActivity(OutgoingFiles.chooser(activity, File(invoke.getArgs().getString("file"))))
        invoke.resolve()
    }

    @Command
    fun offerText(invoke: Invoke) {
        val send = Intent(Intent.ACTION_SEND)
            .setType("text/plain")
            .putExtra(Intent.EXTRA_TEXT, invoke.getArgs().getString("text"))
        checkNotNull(frame).activity.startActivity(Intent.createChooser(send, null))
        invoke.resolve()
    }

    @Command
    fun takeIntents(invoke: Invoke) = invoke.resolveObject(IntentLog.take())

    @Command
    fun describeDocument(invoke: Invoke) = onWorker(invoke) { uri -> documents.describe(uri) }

    @Command
    fun openDocument(invoke: Invoke) = onWorker(invoke) { uri -> documents.open(uri) }

    @Command
    fun copyToDocument(invoke: Invoke) = onWorker(invoke) { uri ->
        documents.copy(File(invoke.getArgs().getString("file")), uri)
    }

    @Command
    fun deleteDocument(invoke: Invoke) = onWorker(invoke) { uri -> documents.delete(uri) }

    @Command
    fun askPhotoPermission(invoke: Invoke) = requestPermissionForAlias(PHOTO_LOCATIONS, invoke, "photoPermission")

    @Command
    @PermissionCallback
    fun photoPermission(invoke: Invoke) = invoke.resolveObject(
        when {
            has(PHOTO_LOCATIONS) -> "granted"
            getPermissionState(PHOTO_LOCATIONS) == PermissionState.PROMPT -> "unasked"
            else -> "refused"
        },
    )

    @Command
    fun askLocalNetwork(invoke: Invoke) {
        if (has(LOCAL_NETWORK)) return seesLocalNetwork(invoke)
        requestPermissionForAlias(LOCAL_NETWORK, invoke, "seesLocalNetwork")
    }

    @PermissionCallback
    fun seesLocalNetwork(invoke: Invoke) = invoke.resolveObject(has(LOCAL_NETWORK))

    @Command
    fun keepAwake(invoke: Invoke) {
        keepsAwake = invoke.getArgs().getBoolean("on")
        frame?.keepAwake(keepsAwake)
        invoke.resolve()
    }

    private fun adopt(activity: AppCompatActivity) {
        if (frame?.activity !== activity) frame = Frame(activity).also { it.keepAwake(keepsAwake) }
    }

    /** For a call that another app answers, which may be slow and may throw anything. */
    private fun onWorker(invoke: Invoke, job: (Uri) -> Any) {
        thread {
            try {
                val reply = job(Uri.parse(invoke.getArgs().getString("uri")))
                if (reply == Unit) invoke.resolve() else invoke.resolveObject(reply)
            } catch (error: Exception) {
                val errno: String? = (error.cause as? ErrnoException)?.errno?.toString()
                invoke.reject(error.message ?: error.toString(), errno)
            }
        }
    }

    private fun has(permission: String) =
        Build.VERSION.SDK_INT < SINCE.getValue(permission) || getPermissionState(permission) == PermissionState.GRANTED
}
