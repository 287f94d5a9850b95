package discordtest

import (
	"fmt"
	"net/http"
)

// apiError is one of Discord's error answers.
type apiError struct {
	status  int
	code    int
	message string
	// bug marks an answer that a correct bot never earns.
	bug bool
}

var (
	errUnauthorised       = &apiError{http.StatusUnauthorized, 0, "401: Unauthorized", false}
	errUnknownChannel     = &apiError{http.StatusNotFound, 10003, "Unknown Channel", false}
	errUnknownServer      = &apiError{http.StatusNotFound, 10004, "Unknown Guild", false}
	errUnknownMessage     = &apiError{http.StatusNotFound, 10008, "Unknown Message", false}
	errUnknownUser        = &apiError{http.StatusNotFound, 10013, "Unknown User", false}
	errUnknownWebhook     = &apiError{http.StatusNotFound, 10015, "Unknown Webhook", false}
	errUnknownInteraction = &apiError{http.StatusNotFound, 10062, "Unknown interaction", false}
	errTooManyPins        = &apiError{http.StatusBadRequest, 30003, "Maximum number of pins reached (250)", false}
	errThreadFull         = &apiError{http.StatusBadRequest, 30033, "Maximum number of thread participants reached (1000)", false}
	errTooManyCreations   = &apiError{http.StatusBadRequest, 30034, "Max number of daily application command creates has been reached (200)", true}
	errTooLarge           = &apiError{http.StatusRequestEntityTooLarge, 40005, "Request entity too large", true}
	errAcknowledged       = &apiError{http.StatusBadRequest, 40060, "Interaction has already been acknowledged.", false}
	errNoAccess           = &apiError{http.StatusForbidden, 50001, "Missing Access", false}
	errEmptyMessage       = &apiError{http.StatusBadRequest, 50006, "Cannot send an empty message", true}
	errDMRefused          = &apiError{http.StatusForbidden, 50007, "Cannot send messages to this user", false}
	errNotText            = &apiError{http.StatusBadRequest, 50008, "Cannot send messages in a non-text channel", true}
	errNoPermission       = &apiError{http.StatusForbidden, 50013, "Missing Permissions", false}
	errWrongChannelKind   = &apiError{http.StatusBadRequest, 50024, "Cannot execute action on this channel type", true}
	errExpiredToken       = &apiError{http.StatusUnauthorized, 50027, "Invalid Webhook Token", false}
	errThreadArchived     = &apiError{http.StatusBadRequest, 50083, "Thread is archived", false}
	errEntryPoint         = &apiError{http.StatusBadRequest, 50240, "You cannot remove this app's Entry Point command in a bulk update operation", true}
	errThreadLocked       = &apiError{http.StatusForbidden, 160005, "Thread is locked", false}
	errTooManyThreads     = &apiError{http.StatusBadRequest, 160006, "Maximum number of active threads reached", false}
	errAutoMod            = &apiError{http.StatusBadRequest, 200000, "Message was blocked by automatic moderation", false}
	errUploadsLimited     = &apiError{http.StatusForbidden, 400001, "Access to file uploads has been limited for this guild", false}
)

func invalid(format string, args ...any) *apiError {
	return &apiError{http.StatusBadRequest, 50035, "Invalid Form Body: " + fmt.Sprintf(format, args...), true}
}
