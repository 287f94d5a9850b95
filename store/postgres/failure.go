package postgres

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"

	"umpire/store"
	"umpire/store/internal/frame"
)

var (
	errCutOff = fmt.Errorf("%w: this process has lost its session, and is starting another", store.ErrUnavailable)
	errClosed = errors.New("the store is closed")
)

// explain gives a failure of the database's one of the store's kinds. Whatever is not known to last may pass.
func (s *Store) explain(err error) error {
	if err == nil || errors.Is(err, store.ErrUnavailable) {
		return err
	}
	if refusal, is := errors.AsType[*pgconn.PgError](err); is {
		const diskFull, tooLarge, damagedData, damagedIndex = "53100", "54000", "XX001", "XX002"
		switch refusal.Code {
		case diskFull:
			s.full.Store(true)
			return fmt.Errorf("cannot write to %s: %w: %w", s.name, store.ErrFull, err)
		case damagedData, damagedIndex:
			return s.damaged("a page cannot be read")
		case tooLarge:
			return err
		}
	}
	return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
}

// damaged keeps what is wrong for Damage.
func (s *Store) damaged(how string) error {
	s.damage.Store(&how)
	return fmt.Errorf(`%s is %w: %s. It has been left as it is. Stop the bot and run "umpire restore" to go back to the latest sound backup`, s.name, store.ErrDamaged, how)
}

func (s *Store) damagedRecord(key string) error {
	return s.damaged(fmt.Sprintf("the record %q fails its checksum", key))
}

// Damage gives the latest damage that this process has met since it opened the store, or since a backup last found none.
func (s *Store) Damage() error {
	if how := s.damage.Load(); how != nil {
		return fmt.Errorf("the store is %w: %s", store.ErrDamaged, *how)
	}
	return nil
}

// Check reads every record, and gives the first damage.
func (s *Store) Check() error {
	return s.ReadImage(func(image store.Image) error {
		return image.Records(func(key string, stored []byte) error {
			if !frame.Intact(key, stored) {
				return s.damagedRecord(key)
			}
			return nil
		})
	})
}

// Trouble says why changes fail, from what is already known.
func (s *Store) Trouble() error {
	if s.replaced.Load() {
		return errReplaced
	}
	if !s.session.Load().serves() {
		return errCutOff
	}
	if latest := s.trouble.Load(); latest != nil {
		return *latest
	}
	return nil
}
